#include "admin/KeyAdmin.h"

#include "admin/Names.h"

namespace aik {
namespace {

AdminAction keyAction(const char* action, const Grant& grant)
{
    const Permissions& permissions = grant.permissions;
    Json arguments{{"label", grant.label}, {"access", nameOf(permissions.access)}};
    if (!permissions.scopes.empty())
        arguments["scopes"] = permissions.scopes;
    if (!permissions.toolsOff.empty())
        arguments["toolsOff"] = permissions.toolsOff;
    if (permissions.budget)
        arguments["budget"] = *permissions.budget;
    if (permissions.expires)
        arguments["expires"] = isoTime(*permissions.expires);
    if (grant.serviceKey != defaultKeyLabel)
        arguments["serviceKey"] = grant.serviceKey;
    return {action, grant.service, std::move(arguments)};
}

std::string serviceKeyLabel(const ServiceConfig& service, const std::string& asked)
{
    const std::string label = service.keyLabelOrFirst(asked);
    return service.keys.empty() && label == defaultKeyLabel ? label : service.key(label).orThrow()->label;
}

void checkBudget(const Permissions& permissions)
{
    if (permissions.budget && *permissions.budget < 1)
        throw Failure({"budget_invalid", Text::tr("A budget must be at least 1.")});
}

Grant newGrant(const Settings& settings, const KeyRequest& request)
{
    const ServiceConfig& service = *settings.service(request.service).orThrow();
    std::string label = checkedLabel(request.label).orThrow();
    if (settings.grant(label))
        throw Failure({"key_exists", Text::tr("A key labelled “%1” exists already.").arg(label),
                       Text::tr("Choose another label, or revoke that key first.")});
    checkBudget(request.permissions);
    return {.id = randomHex(8),
            .label = std::move(label),
            .service = service.name(),
            .serviceKey = serviceKeyLabel(service, request.serviceKey),
            .permissions = request.permissions,
            .app = request.app,
            .created = now()};
}

/// Gives a new secret to the grant that `grantIn` finds or makes. That runs once to fail early and once more
/// inside the change. The keychain comes first, so a crash leaves at worst an entry that opens nothing.
void issueSecret(Workspace& workspace, const char* action,
                 const std::function<Grant(const Settings&)>& grantIn, const Callback<IssuedKey>& done)
{
    if (const auto possible = attempt([&] { grantIn(*workspace.settings().current().orThrow()); }); !possible)
        return done(possible.error());
    const Secret secret(std::string(accessKeyPrefix) + randomHex(32));
    const std::string entry = "access-key/" + randomHex(8);
    workspace.keychain().write(entry, secret, &workspace, [=, &workspace](const Result<>& kept) {
        IssuedKey issued{{}, secret, kept ? std::nullopt : std::optional(kept.error())};
        const std::string keptEntry = kept ? entry : "";
        std::string replacedEntry;
        const Result<> stored = workspace.administer([&](SettingsEdit& edit) {
            issued.grant = grantIn(edit.before());
            issued.grant.hash = hashOfKey(secret.reveal());
            issued.grant.fingerprint = secret.fingerprint();
            replacedEntry = std::exchange(issued.grant.keychainEntry, keptEntry);
            edit.put(issued.grant);
            return keyAction(action, issued.grant);
        });
        discardKeychainEntries(workspace, {stored ? replacedEntry : keptEntry}, [=](const Result<>&) {
            done(stored ? Result<IssuedKey>(issued) : stored.error());
        });
    });
}

} // namespace

void createAccessKey(Workspace& workspace, const KeyRequest& request, const Callback<IssuedKey>& done)
{
    issueSecret(
        workspace, "admin.key.create",
        [request](const Settings& settings) { return newGrant(settings, request); }, done);
}

void rotateAccessKey(Workspace& workspace, const std::string& label, const Callback<IssuedKey>& done)
{
    const auto existing = [label](const Settings& settings) {
        const Grant& grant = *settings.grant(label).orThrow();
        if (grant.holder == Grant::Holder::ServiceKey)
            throw Failure({"key_not_ours",
                           Text::tr("“%1” is a service key, which only its provider can issue.").arg(label),
                           Text::tr("Replace it under Services, or with “aik service rotate”.")});
        return grant;
    };
    issueSecret(workspace, "admin.key.rotate", existing, done);
}

void revealAccessKey(Workspace& workspace, const Grant& grant, Callback<Secret> done)
{
    if (grant.keychainEntry.empty())
        return done(Error{"key_not_kept", Text::tr("This key was shown once and is not in the keychain."),
                          Text::tr("Rotate it to get a new one.")});
    workspace.keychain().read(grant.keychainEntry, &workspace, std::move(done));
}

void revokeKey(Workspace& workspace, const std::string& label, const Callback<>& done)
{
    std::string entry;
    const Result<> revoked = workspace.administer([&](SettingsEdit& edit) {
        Grant grant = *edit.before().grant(label).orThrow();
        grant.revoked = now();
        entry = std::exchange(grant.keychainEntry, {});
        edit.put(grant);
        return AdminAction{"admin.key.revoke", grant.service, {{"label", grant.label}}, true};
    });
    if (!revoked)
        return done(revoked);
    // A secret that stays behind in a locked keychain opens nothing any more.
    discardKeychainEntries(workspace, {entry}, [done](const Result<>&) { done({}); });
}

Result<> changeKey(Workspace& workspace, const std::string& label, const std::function<void(Grant&)>& edit)
{
    return workspace.administer([&](SettingsEdit& settings) {
        const Grant& before = *settings.before().grant(label).orThrow();
        Grant grant = before;
        edit(grant);
        checkBudget(grant.permissions);
        if (grant.serviceKey != before.serviceKey) {
            if (grant.holder == Grant::Holder::ServiceKey)
                throw Failure({"key_not_ours", Text::tr("A service key is always forwarded as it is.")});
            grant.serviceKey =
                serviceKeyLabel(*settings.before().service(grant.service).orThrow(), grant.serviceKey);
        }
        settings.put(grant);
        return keyAction("admin.key.set", grant);
    });
}

Result<std::vector<KeyReport>> listKeys(Workspace& workspace)
{
    const auto settings = workspace.settings().current();
    if (!settings)
        return settings.error();
    const auto usage = workspace.audit().usage();
    const auto health = workspace.audit().health();
    std::vector<KeyReport> reports;
    for (const Grant& grant : (*settings)->grants) {
        const Grant::State state = grant.stateAt(now());
        KeyReport& report = reports.emplace_back(KeyReport{
            grant, state,
            state == Grant::State::Active && grant.stateAt(now() + std::chrono::weeks(1)) != state});
        if (usage && usage->contains(grant.id))
            report.usage = usage->at(grant.id);
        if (!health || grant.holder != Grant::Holder::ServiceKey)
            continue;
        for (const ServiceHealth& seen : *health) {
            if (seen.service == grant.service && seen.serviceKey == grant.serviceKey
                && (seen.lastSuccess || seen.lastError))
                report.providerVerdict = seen;
        }
    }
    return reports;
}

Text describeHiddenTools(const Offer& offer, const ServiceRules& rules, const Permissions& permissions)
{
    const Policy policy(rules, permissions, offer.review->heldAsWrites);
    std::map<std::string, int> countByCode;
    int hidden = 0;
    for (const Tool& tool : offer.catalog->tools()) {
        if (const auto verdict = policy.judgeUnseen(tool); !verdict) {
            ++countByCode[verdict.error().code];
            ++hidden;
        }
    }
    const auto total = offer.catalog->tools().size();
    if (hidden == 0)
        return {};
    if (hidden == countByCode["write_not_allowed"])
        return Text::
            tr("With read access, this key hides %1 of the %2 tools, because they are not marked read-only "
               "and so may change data. Give it “ask” or “full” access to use them.")
                .arg(hidden)
                .arg(total);
    return Text::
        tr("This key hides %1 of the %2 tools. Not marked read-only: %3. Outside its scopes: %4. Switched "
           "off: %5.")
            .arg(hidden)
            .arg(total)
            .arg(countByCode["write_not_allowed"])
            .arg(countByCode["scope_missing"])
            .arg(countByCode["tool_off"]);
}

void discardKeychainEntries(Workspace& workspace, std::vector<std::string> entries, const Callback<>& done)
{
    std::erase(entries, "");
    if (entries.empty())
        return done({});
    const std::string entry = std::exchange(entries.back(), {});
    workspace.keychain().remove(entry, &workspace, [&workspace, entries, done](const Result<>& removed) {
        removed ? discardKeychainEntries(workspace, entries, done) : done(removed);
    });
}

} // namespace aik
