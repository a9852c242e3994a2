#include "admin/ServiceKeyAdmin.h"

#include "admin/KeyAdmin.h"
#include "admin/Names.h"
#include "base/Origin.h"
#include "net/Upstream.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace aik {
namespace {

/// `--key-env $TOKEN` gives the key in place of its name, and names are stored as plain text.
bool seemsToBeTheKey(const std::string& name, bool isVariable)
{
    static const QRegularExpression keyLike(R"(\A(?=\S{16,}\z)(?:(?:\D*\d){3}|(?=.*[a-z]).*[A-Z]))");
    static const QRegularExpression pathLike(R"(\A(?:[/.~]|\w:)|\.\w{1,6}\z)");
    const QString text = toQString(name);
    if (isVariable ? qEnvironmentVariableIsSet(name.c_str())
                   : QFileInfo::exists(text) || text.contains(pathLike))
        return false;
    return text.contains(keyLike);
}

Result<KeyLocation> checkedLocation(KeyLocation location)
{
    static const QRegularExpression variableName(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)");
    std::string name(trimmed(location.name));
    const bool isVariable = location.kind == KeyLocation::Kind::Variable;
    if (name.empty() || maskSecrets(name) || seemsToBeTheKey(name, isVariable)
        || (isVariable && !variableName.match(toQString(name)).hasMatch()))
        return Error{"key_location_invalid", Text::tr("That is not the name of a variable or file."),
                     Text::tr("Give the name, not the key itself.")};
    location.name = isVariable ? name : QFileInfo(toQString(name)).absoluteFilePath().toStdString();
    return location;
}

std::string originForKeyOf(const ServiceDefinition& service)
{
    const QUrl address = addressOf(service.source);
    if (address.isEmpty())
        throw Failure(
            {"key_not_needed",
             Text::tr("The service %1 is on this computer's disk and takes no key.").arg(service.name)});
    checkKeyMayTravel(address).orThrow();
    return originOf(address);
}

AdminAction serviceKeyAction(const char* action, const ServiceConfig& service, const ServiceKey& key)
{
    return {action, service.name(), {{"label", key.label}, {"keptIn", nameOf(key.location.kind)}}};
}

/// The grants in use of this service key and of the access keys whose calls carry it.
std::vector<Grant> grantsUsing(const Settings& settings, const ServiceConfig& service,
                               const std::string& label)
{
    std::vector<Grant> grants;
    for (const Grant& grant : settings.grants) {
        if (!grant.revoked && grant.service == service.name() && grant.serviceKey == label)
            grants.push_back(grant);
    }
    return grants;
}

void replaceServiceKey(Workspace& workspace, const std::string& name, const std::string& label,
                       const std::string& testedOrigin, const KeyInput& input, const Callback<>& done)
{
    const auto replacedEntry = std::make_shared<std::string>();
    const auto replace = [=](SettingsEdit& edit, ServiceKey key) {
        ServiceConfig service = *edit.before().service(name).orThrow();
        ServiceKey& slot = service.keys.at(service.key(label).orThrow() - service.keys.data());
        *replacedEntry = keychainEntryOf(slot);
        key.label = slot.label;
        key.origin = testedOrigin;
        slot = key;
        edit.put(service);
        for (Grant& grant : grantsUsing(edit.before(), service, key.label)) {
            if (grant.holder == Grant::Holder::ServiceKey) {
                grant.fingerprint = key.fingerprint;
                edit.put(grant);
            }
        }
        return serviceKeyAction("admin.service.rotate", service, key);
    };
    storeServiceKey(workspace, input, replace, [=, &workspace](const Result<>& stored) {
        discardKeychainEntries(workspace, {stored ? *replacedEntry : ""},
                               [=](const Result<>&) { done(stored); });
    });
}

} // namespace

std::string keychainEntryOf(const ServiceKey& key)
{
    return key.location.kind == KeyLocation::Kind::Keychain ? key.location.name : "";
}

void storeServiceKey(Workspace& workspace, const KeyInput& input,
                     const std::function<AdminAction(SettingsEdit&, ServiceKey)>& change,
                     const Callback<>& done)
{
    const auto apply = [&workspace, change](const ServiceKey& key) {
        return workspace.administer([&](SettingsEdit& edit) { return change(edit, key); });
    };
    if (const auto* given = std::get_if<KeyLocation>(&input)) {
        const auto location = checkedLocation(*given);
        return done(location ? apply({.location = *location, .created = now()}) : location.error());
    }
    const auto& secret = std::get<Secret>(input);
    const ServiceKey key{.location = {KeyLocation::Kind::Keychain, "service-key/" + randomHex(8)},
                         .fingerprint = secret.fingerprint(),
                         .created = now()};
    workspace.keychain().write(key.location.name, secret, &workspace, [=, &workspace](const Result<>& kept) {
        if (!kept && kept.error().code == "keychain_missing")
            return done(
                Error{kept.error().code, kept.error().summary,
                      Text::tr("Start one, or keep the key in a file or variable (--key-file, --key-env).")});
        const Result<> applied = kept ? apply(key) : kept;
        discardKeychainEntries(workspace, {kept && !applied ? key.location.name : ""},
                               [=](const Result<>&) { done(applied); });
    });
}

void attachServiceKey(SettingsEdit& edit, ServiceConfig& service, ServiceKey key)
{
    key.label = checkedName(key.label).orThrow();
    key.origin = originForKeyOf(service.definition);
    if (service.key(key.label))
        throw Failure({"service_key_exists",
                       Text::tr("The service has a key labelled “%1” already.").arg(key.label),
                       Text::tr("Choose another label, or rotate that key.")});
    edit.put(Grant{.id = randomHex(8),
                   .holder = Grant::Holder::ServiceKey,
                   .label = service.name() + '/' + key.label,
                   .service = service.name(),
                   .serviceKey = key.label,
                   .fingerprint = key.fingerprint,
                   .created = key.created});
    service.keys.push_back(std::move(key));
}

void resolveKeyInput(Workspace& workspace, const ServiceDefinition& definition, const KeyInput& input,
                     const Callback<PinnedKey>& done)
{
    const auto origin = attempt([&] { return originForKeyOf(definition); });
    if (!origin)
        return done(origin.error());
    if (const auto* secret = std::get_if<Secret>(&input))
        return done(PinnedKey{*secret, *origin});
    const auto location = checkedLocation(std::get<KeyLocation>(input));
    if (!location)
        return done(location.error());
    workspace.serviceKeys().fetch(*location, [origin, done](const Result<Secret>& secret) {
        done(secret ? Result<PinnedKey>(PinnedKey{*secret, *origin}) : secret.error());
    });
}

void addServiceKey(Workspace& workspace, const std::string& service, const std::string& label,
                   const KeyInput& input, const Callback<>& done)
{
    const auto add = [=](SettingsEdit& edit, ServiceKey key) {
        ServiceConfig config = *edit.before().service(service).orThrow();
        key.label = label;
        attachServiceKey(edit, config, std::move(key));
        edit.put(config);
        return serviceKeyAction("admin.service.add-key", config, config.keys.back());
    };
    storeServiceKey(workspace, input, add, done);
}

void rotateServiceKey(Gateway& gateway, const std::string& service, const std::string& label,
                      const KeyInput& input, const Callback<>& done, KeyTest test)
{
    Workspace& workspace = gateway.workspace();
    const auto definition = attempt([&] {
        const SettingsPtr settings = workspace.settings().current().orThrow();
        const ServiceConfig& config = *settings->service(service).orThrow();
        config.key(label).orThrow();
        return config.definition;
    });
    if (!definition)
        return done(definition.error());
    resolveKeyInput(workspace, *definition, input, [=, &gateway, &workspace](const Result<PinnedKey>& key) {
        if (!key)
            return done(key.error());
        if (test == KeyTest::Skipped)
            return replaceServiceKey(workspace, service, label, key->origin, input, done);
        gateway.tryOut(*definition, *key, [=, &workspace](const Result<Text>& tried) {
            if (tried)
                return replaceServiceKey(workspace, service, label, key->origin, input, done);
            Error error = tried.error();
            error.summary =
                Text::tr("The new key could not be confirmed, so the old one stays. %1").arg(error.summary);
            done(error);
        });
    });
}

void removeServiceKey(Workspace& workspace, const std::string& service, const std::string& label,
                      const Callback<Leftovers>& done)
{
    Leftovers leftovers;
    std::string entry;
    const Result<> removed = workspace.administer([&](SettingsEdit& edit) {
        ServiceConfig config = *edit.before().service(service).orThrow();
        const ServiceKey key = *config.key(label).orThrow();
        entry = keychainEntryOf(key);
        std::erase_if(config.keys, [&](const ServiceKey& each) { return each.label == key.label; });
        edit.put(config);
        for (Grant& grant : grantsUsing(edit.before(), config, key.label)) {
            if (grant.holder == Grant::Holder::AccessKey) {
                leftovers.strandedKeys.push_back(grant.label);
            } else {
                grant.revoked = now();
                edit.put(grant);
            }
        }
        AdminAction action = serviceKeyAction("admin.service.remove-key", config, key);
        action.isUrgent = true;
        return action;
    });
    if (!removed)
        return done(removed.error());
    discardKeychainEntries(workspace, {entry}, [leftovers, done](const Result<>& discarded) mutable {
        if (!discarded)
            leftovers.keychain = discarded.error();
        done(leftovers);
    });
}

} // namespace aik
