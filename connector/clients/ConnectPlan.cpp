#include "clients/ConnectPlan.h"

#include "base/LineDiff.h"
#include "base/Redaction.h"

namespace aik {
namespace {

std::string freeKeyLabel(const Settings& settings, const std::string& wanted)
{
    std::string label = wanted;
    for (int number = 2; settings.grant(label); ++number)
        label = wanted + '-' + std::to_string(number);
    return label;
}

/// Someone else's entry may hold a key anywhere, so of its strings only the harmless ones are shown.
Json withoutValues(Json entry)
{
    for (const auto& item : entry.items()) {
        Json& value = item.value();
        if (value.is_structured())
            value = withoutValues(value);
        else if (value.is_string() && item.key() != "type" && item.key() != "command")
            value = item.key() == "url" || item.key() == "serverUrl"
                        ? QUrl(toQString(value.get<std::string>()))
                              .toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery)
                              .toStdString()
                        : std::string(maskedMark);
    }
    return entry;
}

std::string maskedSnippet(const AiApp& app, const std::string& name, const Json& entry)
{
    std::string text = ConfigDocument::snippet(app.format(), name, entry);
    maskSecrets(text);
    return std::string(trimmed(text));
}

/// The lines around a JSON snippet's entry that the config has already.
std::string existingFrame(const ConfigDocument& document, const ConfigFormat& format)
{
    if (format.syntax == Syntax::Toml || trimmed(document.text()).empty())
        return {};
    return document.servers().is_object() ? "{\n  " + quoteJson(format.root) + ": {\n  }\n}" : "{\n}";
}

} // namespace

ConnectPlan ConnectPlan::of(const ConnectRequest& request, const AppConnections& connections)
{
    const AiApp& app = *request.app;
    const SettingsPtr settings = connections.workspace().settings().current().orThrow();
    const ServiceConfig& service = *settings->service(request.service).orThrow();
    ConnectPlan plan{connections.statusOf(app).orThrow()};
    plan.entryName = service.name();
    plan.keepsOtherSettings = request.takeover == Takeover::Redirect;
    plan.transport = plan.status.config.place.transport;
    plan.newKey = {.label = freeKeyLabel(*settings, app.id() + '-' + service.name()),
                   .service = service.name(),
                   .app = app.id()};

    if (const AppLink* link = plan.status.linkTo(service.name(), request.entryName)) {
        plan.link = *link;
        plan.entryName = link->entryName;
        if (link->entry && app.supports(link->entry->transport()))
            plan.transport = link->entry->transport();
        // A key that takes another's place keeps its limits, and gets back no right that was taken away.
        plan.newKey.permissions = link->grant.permissions;
        plan.newKey.permissions.alwaysAllowed.clear();
        if (link->grant.stateAt(now()) != Grant::State::Active)
            plan.newKey.permissions.expires.reset();
        if (!plan.keepsGrant())
            plan.newKey.permissions.access = Access::Read;
        if (service.key(link->grant.serviceKey))
            plan.newKey.serviceKey = link->grant.serviceKey;
    }
    if (!request.entryName.empty())
        plan.entryName = request.entryName;
    plan.newKey.permissions.access = request.access.value_or(plan.newKey.permissions.access);
    plan.transport = request.transport.value_or(plan.transport);
    if (!app.supports(plan.transport))
        throw Failure(
            {"entry_needs_launcher", Text::tr("%1 cannot use an entry with an address.").arg(app.name())});
    return plan;
}

bool ConnectPlan::keepsGrant() const
{
    return link && link->grant.stateAt(now()) == Grant::State::Active
           && (link->grant.app.empty() || link->grant.app == status.app().id());
}

Json ConnectPlan::entryWith(const Secret& key, const Destination& destination) const
{
    const bool isRight = isOurs() && link->entry->transport() == transport
                         && link->entry->accessKey().matches(key.reveal())
                         && !destination.faultOf(status.app(), *link->entry);
    if (isRight)
        return oldEntry();
    const Json fresh = destination.entryFor(status.app(), transport, key);
    return isOurs() || keepsOtherSettings ? ServerEntry::redirected(oldEntry(), fresh) : fresh;
}

EntryChange ConnectPlan::changeTo(const Json& entry) const
{
    if (!status.config.servers().contains(entryName))
        return EntryChange::Added;
    if (!isOurs())
        return EntryChange::Replaced;
    return entry == oldEntry() && !status.config.file->hasBom() ? EntryChange::None : EntryChange::Updated;
}

ConnectPreview ConnectPlan::preview(const Destination& destination) const
{
    if (status.config.problem)
        throw Failure(*status.config.problem);
    if (!status.config.file)
        throw Failure(
            {"app_has_no_config", Text::tr("The connector does not know where this app keeps its config.")});
    const Secret standIn(std::string(accessKeyPrefix) + std::string(64, '0'));
    const Json entry =
        entryWith(keepsGrant() && link->holdsKey() ? link->entry->accessKey() : standIn, destination);
    status.config.file->with(entryName, entry).orThrow();

    const EntryChange change = changeTo(entry);
    std::string before = existingFrame(status.config.file->document(), status.app().format());
    if (change != EntryChange::Added && oldEntry().is_object())
        before = maskedSnippet(status.app(), entryName, isOurs() ? oldEntry() : withoutValues(oldEntry()));
    return {change, status.config.place.path,
            markedDifference(before, maskedSnippet(status.app(), entryName, entry))};
}

void ConnectPlan::obtainKey(Workspace& workspace, bool mayRotate, const Callback<IssuedKey>& done) const
{
    if (!keepsGrant())
        return createAccessKey(workspace, newKey, done);
    Grant grant = link->grant;
    if (const Access access = newKey.permissions.access;
        std::exchange(grant.permissions.access, access) != access) {
        const Result<> changed =
            changeKey(workspace, grant.label, [&](Grant& stored) { stored.permissions.access = access; });
        if (!changed)
            return done(changed.error());
    }
    if (link->holdsKey())
        return done(IssuedKey{grant, link->entry->accessKey()});
    revealAccessKey(workspace, grant, [=, &workspace, further = newKey](const Result<Secret>& secret) {
        if (secret)
            done(IssuedKey{grant, *secret});
        else if (mayRotate)
            rotateAccessKey(workspace, grant.label, done);
        else
            createAccessKey(workspace, further, done);
    });
}

} // namespace aik
