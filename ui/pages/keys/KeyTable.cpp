#include "ui/pages/keys/KeyTable.h"

#include "ui/models/HealthWording.h"
#include "ui/models/Wording.h"

namespace aik::ui {
namespace {

QList<CellModel::Column> keyColumns(Grant::Holder holder)
{
    return {{KeyTable::tr("Key")},
            {KeyTable::tr("Reaches")},
            {KeyTable::tr("Last used"), 124, 600},
            {KeyTable::tr("Calls"), 76, 720, true},
            {holder == Grant::Holder::AccessKey ? KeyTable::tr("State") : KeyTable::tr("Provider"), 136}};
}

} // namespace

KeyTable::KeyTable(Grant::Holder holder)
    : KeyTable(holder, new RowsModel(keyColumns(holder), nullptr))
{
}

KeyTable::KeyTable(Grant::Holder holder, RowsModel* rows)
    : Table(holder == Grant::Holder::AccessKey ? "accessKeys" : "serviceKeys",
            holder == Grant::Holder::AccessKey ? tr("Access keys") : tr("Service keys"), rows, Lines::Two)
    , m_holder(holder)
    , m_rows(rows)
{
    rows->setParent(this);
    fitToRows();
}

void KeyTable::list(const std::vector<KeyReport>& keys, const Settings& settings, const std::string& service,
                    bool withRevoked)
{
    QList<RowsModel::Row> rows;
    std::set<const ServiceKey*> listed;
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
        const Grant& grant = key->grant;
        if (grant.holder != m_holder || (!service.empty() && grant.service != service))
            continue;
        if (m_holder == Grant::Holder::AccessKey && (withRevoked || !grant.revoked)) {
            rows.append({toQString(grant.id),
                         {{toQString(grant.label),
                           toQString(grant.fingerprint),
                           "key",
                           {},
                           grant.revoked ? TextStyle::Muted : TextStyle::Strong},
                          {toQString(grant.service), Wording::access(grant.permissions.access)},
                          Cell::muted(key->usage ? Wording::moment(key->usage->lastUsed) : tr("Never")),
                          Cell::muted(Wording::count(key->usage ? key->usage->calls : 0)),
                          Cell::of(Wording::status(*key))}});
        } else if (const ServiceKey* stored = storedKey(grant, settings);
                   stored && listed.insert(stored).second) {
            const std::optional<ServiceHealth>& health = key->providerVerdict;
            rows.append({toQString(grant.id),
                         {{toQString(stored->label),
                           stored->fingerprint.empty() ? Wording::location(stored->location)
                                                       : toQString(stored->fingerprint),
                           "lock",
                           {},
                           TextStyle::Strong},
                          {toQString(grant.service), toQString(stored->origin)},
                          Cell::muted(Wording::momentOrNever(
                              health ? std::max(health->lastSuccess, health->lastError) : std::nullopt)),
                          Cell::muted(Wording::count(callsThrough(grant, keys))),
                          Cell::of(HealthWording::providerVerdict(health).status)}});
        }
    }
    m_rows->setRows(rows);
}

std::int64_t KeyTable::callsThrough(const Grant& serviceKey, const std::vector<KeyReport>& keys)
{
    std::int64_t calls = 0;
    for (const KeyReport& key : keys) {
        if (key.usage && key.grant.service == serviceKey.service
            && key.grant.serviceKey == serviceKey.serviceKey)
            calls += key.usage->calls;
    }
    return calls;
}

const ServiceKey* KeyTable::storedKey(const Grant& grant, const Settings& settings)
{
    const Result<const ServiceKey*> key =
        attempt([&] { return settings.service(grant.service).orThrow()->key(grant.serviceKey).orThrow(); });
    return key && grant.holder == Grant::Holder::ServiceKey ? *key : nullptr;
}

} // namespace aik::ui
