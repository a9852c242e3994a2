#include "ui/pages/keys/KeyPage.h"

#include "admin/ServiceKeyAdmin.h"
#include "ui/dialogs/Confirm.h"
#include "ui/models/HealthWording.h"
#include "ui/models/Wording.h"
#include "ui/pages/connect/AppUpdates.h"
#include "ui/pages/keys/KeyTable.h"
#include "ui/pages/keys/PermissionsPage.h"
#include "ui/pages/keys/ServiceKeyForm.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {
namespace {

QString listed(const std::set<std::string, std::less<>>& names)
{
    return toQString(joined({names.begin(), names.end()}));
}

} // namespace

KeyPage::KeyPage(Backend& backend, std::string grantId)
    : Page("keyPage", {}, {})
    , m_backend(backend)
    , m_grant{.id = std::move(grantId)}
    , m_status(new Badge)
    , m_facts(new Facts("keyFacts"))
    , m_permissions(new Facts("keyPermissions"))
    , m_secret(new SecretCard)
    , m_reveal(button("showKey", tr("Show key"), ButtonKind::Normal, "eye"))
    , m_test(button("testKey", tr("Test"), ButtonKind::Primary))
    , m_edit(button("editPermissions", tr("Change"), ButtonKind::Normal, "edit"))
{
    if (const Grant* grant = backend.settings().grantWithId(m_grant.id))
        m_grant = *grant;
    QPushButton* activity = button("keyActivity", tr("Activity"), ButtonKind::Normal, "activity");
    for (QWidget* action : {activity, m_reveal, m_test})
        addToHeader(action);
    auto* about = new Card(tr("Details"));
    m_status->setObjectName("keyStatus");
    about->addToHeading(m_status);
    about->add(m_facts);
    auto* permissions =
        isServiceKey()
            ? new Card(tr("If an AI app holds this key itself"),
                       tr("An app that was set up with the real key can use the connector with it."))
            : new Card(tr("What it may do"));
    permissions->addToHeading(m_edit);
    permissions->add(m_permissions);
    m_danger = dangerCard();
    add(column({m_secret, about, permissions, m_danger}, 16));

    refreshOn(&backend, &Backend::trafficChanged);
    connect(activity, &QPushButton::clicked, this, [this] {
        emit sectionWanted(Section::Activity, toQString(isServiceKey() ? m_grant.service : m_grant.id));
    });
    connect(m_reveal, &QPushButton::clicked, this, &KeyPage::reveal);
    connect(m_test, &QPushButton::clicked, this, &KeyPage::test);
    connect(m_edit, &QPushButton::clicked, this, [this] { open(new PermissionsPage(m_backend, m_grant)); });
}

Card* KeyPage::dangerCard()
{
    QPushButton* rotator = button("rotateKey", tr("Rotate…"));
    QPushButton* revoker = button("revokeKey", tr("Revoke…"), ButtonKind::Danger);
    connect(rotator, &QPushButton::clicked, this, &KeyPage::rotate);
    connect(revoker, &QPushButton::clicked, this, &KeyPage::revoke);
    auto* card = new Card;
    card->add(settingRow(tr("Replace the key"),
                         isServiceKey() ? tr("The new one is tested first. If it fails, this one stays.")
                                        : tr("It gets a new secret and keeps its permissions."),
                         rotator));
    m_revocation = boxed(column(
        {divider(), isServiceKey()
                        ? settingRow(tr("Stop accepting it from AI apps"),
                                     tr("Access keys that rely on it go on working."), revoker)
                        : settingRow(tr("Revoke the key"), tr("Its next request is refused."), revoker)},
        12));
    card->add(m_revocation);
    if (isServiceKey()) {
        QPushButton* remover = button("removeKey", tr("Remove…"), ButtonKind::Danger);
        connect(remover, &QPushButton::clicked, this, &KeyPage::remove);
        card->add(divider());
        card->add(settingRow(tr("Remove the key"), tr("It stays valid at the provider."), remover));
    }
    return card;
}

void KeyPage::refresh()
{
    const auto key =
        std::ranges::find(m_backend.keys(), m_grant.id, [](const KeyReport& each) { return each.grant.id; });
    if (key == m_backend.keys().end())
        return;
    m_grant = key->grant;
    const ServiceKey* stored = KeyTable::storedKey(m_grant, m_backend.settings());
    stored ? describeServiceKey(*key, *stored) : describeAccessKey(*key);
    describePermissions(*key);
    m_reveal->setVisible(!m_grant.revoked && !m_grant.keychainEntry.empty());
    m_test->setVisible(stored != nullptr);
    m_edit->setVisible(!m_grant.revoked);
    m_revocation->setVisible(!m_grant.revoked);
    m_danger->setVisible(stored || !m_grant.revoked);
    if (m_grant.revoked)
        m_secret->forget();
}

void KeyPage::describeAccessKey(const KeyReport& key)
{
    const QString service = toQString(m_grant.service);
    setTitle(toQString(m_grant.label), isServiceKey() ? tr("This service key has been removed.")
                                                      : tr("An access key for %1.").arg(service));
    m_status->setStatus(Wording::status(key));
    const ServiceConfig* config = m_backend.service(m_grant.service);
    m_facts->setFacts(
        {{tr("Fingerprint"), toQString(m_grant.fingerprint)},
         {tr("Reaches"), config && !config->keys.empty()
                             ? tr("%1, with the service key “%2”").arg(service, toQString(m_grant.serviceKey))
                             : service},
         {tr("Created"), Wording::moment(m_grant.created)},
         {tr("Last used"), key.usage ? Wording::moment(key.usage->lastUsed) : tr("Never")},
         {tr("Last used by"), key.usage ? toQString(key.usage->client) : QString()},
         {tr("Calls"), Wording::count(key.usage ? key.usage->calls : 0)}});
}

void KeyPage::describeServiceKey(const KeyReport& key, const ServiceKey& stored)
{
    setTitle(toQString(m_grant.label),
             tr("A key that the provider of %1 gave you.").arg(toQString(m_grant.service)));
    const HealthWording::Finding verdict = HealthWording::providerVerdict(key.providerVerdict);
    m_status->setStatus(verdict.status);
    m_facts->setFacts({{tr("Fingerprint"), toQString(stored.fingerprint)},
                       {tr("Kept in"), Wording::location(stored.location)},
                       {tr("Goes only to"), toQString(stored.origin)},
                       {tr("Entered"), Wording::moment(stored.created)},
                       {tr("Provider"), verdict.explanation},
                       {tr("Calls"), Wording::count(KeyTable::callsThrough(m_grant, m_backend.keys()))}});
}

void KeyPage::describePermissions(const KeyReport& key)
{
    if (key.grant.revoked)
        return m_permissions->setFacts(
            {{tr("Access"), tr("None")}, {tr("Revoked"), Wording::moment(*key.grant.revoked)}});
    const Permissions& permissions = key.grant.permissions;
    std::set<std::string, std::less<>> approved;
    for (const auto& approval : permissions.alwaysAllowed)
        approved.insert(approval.first);
    m_permissions->setFacts(
        {{tr("Access"),
          tr("%1. %2").arg(Wording::access(permissions.access), Wording::accessMeaning(permissions.access))},
         {tr("Expires"), Wording::momentOrNever(permissions.expires)},
         {tr("Budget"), permissions.budget ? tr("%L1 a minute").arg(*permissions.budget) : tr("No limit")},
         {tr("Scopes"), listed(permissions.scopes)},
         {tr("Tools off"), listed(permissions.toolsOff)},
         {tr("Always allowed"), listed(approved)}});
}

void KeyPage::reveal()
{
    m_backend.run<Secret>(
        this,
        [grant = m_grant](Workspace& workspace, const Callback<Secret>& done) {
            revealAccessKey(workspace, grant, done);
        },
        [this](Result<Secret> secret) {
            if (notice()->accepts(secret))
                m_secret->present(*secret);
        });
}

void KeyPage::test()
{
    notice()->present(Tone::Neutral, tr("Asking the service…"));
    m_backend.server().probe(m_grant.service, m_grant.serviceKey, this, [this](Result<Text> found) {
        found ? notice()->present(Tone::Good, found->translated()) : notice()->present(found.error());
    });
}

void KeyPage::rotate()
{
    if (isServiceKey())
        return open(new ServiceKeyForm(m_backend, m_grant.service, m_grant.serviceKey));
    confirm(this, tr("Rotate “%1”?").arg(toQString(m_grant.label)),
            tr("The present key stops working at once."), tr("Rotate"), [this] {
                m_backend.run<Rotation>(
                    this,
                    [label = m_grant.label](Workspace& workspace, const Callback<Rotation>& done) {
                        AppConnections(workspace).rotateKey(label, done);
                    },
                    [this](Result<Rotation> rotation) {
                        if (!notice()->accepts(rotation))
                            return;
                        m_secret->present(rotation->key.secret, rotation->key.notKept);
                        AppUpdates::present(*notice(), rotation->updates);
                    });
            });
}

void KeyPage::revoke()
{
    confirm(this, tr("Revoke “%1”?").arg(toQString(m_grant.label)),
            tr("An AI app that uses it is refused from its next request. This cannot be undone."),
            tr("Revoke"), [this] {
                m_backend.run<void>(
                    this,
                    [label = m_grant.label](Workspace& workspace, const Callback<>& done) {
                        revokeKey(workspace, label, done);
                    },
                    [this](Result<> revoked) { notice()->accepts(revoked); });
            });
}

void KeyPage::remove()
{
    const auto job = [grant = m_grant](Workspace& workspace, const Callback<Leftovers>& done) {
        removeServiceKey(workspace, grant.service, grant.serviceKey, done);
    };
    confirm(this, tr("Remove “%1”?").arg(toQString(m_grant.label)),
            tr("Access keys that rely on it fail until you give them another service key."), tr("Remove"),
            [this, job] {
                m_backend.run<Leftovers>(this, job, [this](Result<Leftovers> left) {
                    if (!notice()->accepts(left))
                        return;
                    if (left->keychain)
                        notice()->present(*left->keychain, Tone::Warning);
                    else if (!left->strandedKeys.empty())
                        notice()->present(Tone::Warning, tr("These access keys need another service key: %1.")
                                                             .arg(toQString(joined(left->strandedKeys))));
                    else
                        leave();
                });
            });
}

} // namespace aik::ui
