#include "clients/EntryWriter.h"

#include "clients/AppRecord.h"
#include "store/Workspace.h"

namespace aik {
namespace {

/// The file has changed by now, so this is no place to fail. Without the record, an entry is still found by
/// its key.
void recordEdit(Workspace& workspace, const AiApp& app, const AppRecord& record, const char* action,
                const std::string& service, const std::string& entryName)
{
    (void)workspace.administer([&](SettingsEdit& edit) {
        record.save(edit, app);
        return AdminAction{action, service, {{"app", app.id()}, {"entry", entryName}}, true};
    });
}

} // namespace

QString putEntry(Workspace& workspace, const AiApp& app, const ConfigFile& file, const std::string& name,
                 const Json& entry, const Grant& grant)
{
    const std::string text = file.with(name, entry).orThrow();
    AppRecord record = AppRecord::load(workspace.settings(), app);
    if (!file.document().servers().contains(name)) {
        const Result<std::string> emptied =
            ConfigDocument::parse(text, app.format()).orThrow()->without(name);
        if (const auto scaffold =
                emptied ? Scaffold::between(file.document().text(), *emptied) : std::nullopt)
            record.scaffold = scaffold;
        if (file.document().servers().empty())
            record.createdFile = !file.exists();
    }
    record.written[grant.id] = now();
    QString backup = file.write(text).orThrow();
    recordEdit(workspace, app, record, "admin.app.connect", grant.service, name);
    return backup;
}

QString takeEntry(Workspace& workspace, const AiApp& app, const ConfigFile& file, const AppLink& link)
{
    AppRecord record = AppRecord::load(workspace.settings(), app);
    std::string text = file.without(link.entryName).orThrow();
    if (record.scaffold) {
        const std::size_t size = text.size();
        text = record.scaffold->takenFrom(std::move(text));
        if (text.size() != size)
            record.scaffold.reset();
    }
    QString backup;
    if (text.empty() && record.createdFile)
        file.remove().orThrow();
    else
        backup = file.write(text).orThrow();
    record.written.erase(link.grant.id);
    recordEdit(workspace, app, record, "admin.app.disconnect", link.grant.service, link.entryName);
    return backup;
}

} // namespace aik
