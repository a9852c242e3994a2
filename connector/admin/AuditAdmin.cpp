#include "admin/AuditAdmin.h"

#include "store/SpaceReserve.h"

#include <QSaveFile>

namespace aik {
namespace {

/// The BOM makes Excel read UTF-8.
constexpr std::string_view csvHeading =
    "\uFEFFid,time,actor,client,service,action,tool,arguments,outcome,status,durationMs,via,code,reason,"
    "count,argumentsMasked,argumentsCut\r\n";

/// A spreadsheet runs a cell that starts with one of these as a formula; a quote mark before it prevents
/// that.
bool startsFormula(std::string_view text)
{
    text = trimmed(text);
    return text.find_first_of("=+-@") == 0 || text.starts_with("＝") || text.starts_with("＋")
           || text.starts_with("－") || text.starts_with("＠");
}

void appendCsvText(std::string& out, std::string_view text)
{
    out += ",\"";
    bool isCellStart = true;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (isCellStart && startsFormula(text.substr(i)))
            out += '\'';
        out.append(text[i] == '"' ? 2 : 1, text[i]);
        // Where the list separator is a semicolon or a tab, the line is split there, whatever our quotes say.
        isCellStart = text[i] == ';' || text[i] == '\t' || text[i] == '\n' || text[i] == '\r';
    }
    out += '"';
}

void appendAuditCsv(std::string& out, const AuditRow& row)
{
    out.append(std::to_string(row.id)).append(",").append(isoTime(row.time));
    for (const std::string* text :
         {&row.actor, &row.client, &row.service, &row.action, &row.tool, &row.arguments})
        appendCsvText(out, *text);
    out.append(",")
        .append(nameOf(row.outcome))
        .append(",")
        .append(row.status == 0 ? "" : std::to_string(row.status));
    out.append(",").append(row.durationInMs()).append(",").append(nameOf(row.via));
    appendCsvText(out, row.code);
    appendCsvText(out, row.reason);
    out.append(",").append(std::to_string(row.count));
    out.append(row.argumentsMasked ? ",true" : ",false")
        .append(row.argumentsCut ? ",true" : ",false")
        .append("\r\n");
}

Error exportUnwritable(const QIODevice& out)
{
    return {"export_unwritable", Text::tr("The export could not be written."),
            Text::tr("Choose another place, or free some space."), out.errorString().toStdString()};
}

Result<std::int64_t> prune(Workspace& workspace, Timestamp before, bool isRetention)
{
    AuditStore& audit = workspace.audit();
    const SpaceLoan loan(workspace.profile().folder());
    // Written ahead, so that rows never vanish without a trace. Where that fails, pruning may be the cure.
    AuditRow row{.time = now(),
                 .actor = operatorActor,
                 .action = "admin.audit.prune",
                 .outcome = Outcome::Unknown,
                 .via = workspace.via()};
    Json arguments{{"before", isoTime(before)}, {"byRetention", isRetention}};
    row.setArguments(arguments, {});
    (void)audit.write({.rows = {&row}});

    Result<std::int64_t> deleted = audit.prune(before);
    row.outcome = deleted ? Outcome::Ok : Outcome::Error;
    if (deleted) {

        arguments["rows"] = *deleted;
        row.setArguments(arguments, {});
    } else {
        row.setProblem(deleted.error(), {});
    }
    (void)audit.write({.rows = {&row}});
    return deleted;
}

} // namespace

Result<std::int64_t> exportAudit(AuditStore& audit, const AuditFilter& filter, ExportFormat format,
                                 QIODevice& out, const ExportProgress& progress)
{
    return attempt([&] {
        const IdRange ids = audit.ids().orThrow();
        std::string text(format == ExportFormat::Csv ? csvHeading : "");
        const auto flush = [&] {
            if (out.write(text.data(), std::ssize(text)) != std::ssize(text))
                throw Failure(exportUnwritable(out));
            text.clear();
        };
        std::int64_t count = 0;
        const auto write = [&](const AuditRow& row) {
            if (format == ExportFormat::Csv) {
                appendAuditCsv(text, row);
            } else {
                appendAuditJson(text, row);
                text += '\n';
            }
            ++count;
            if (text.size() < 256 * limits::kibibyte)
                return true;
            flush();
            if (progress
                && !progress(std::min(1.0, double(row.id - ids.first) / double(ids.last - ids.first + 1))))
                throw Failure({"export_cancelled", Text::tr("The export was cancelled.")});
            return true;
        };
        audit.visit(filter, Order::OldestFirst, write).orThrow();
        flush();
        return count;
    });
}

Result<std::int64_t> exportAudit(AuditStore& audit, const AuditFilter& filter, ExportFormat format,
                                 const QString& path, const ExportProgress& progress)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return exportUnwritable(file);
    file.setPermissions(QSaveFile::ReadOwner | QSaveFile::WriteOwner);
    Result<std::int64_t> count = exportAudit(audit, filter, format, file, progress);
    // commit() would overlook that the last bytes found no room, and put a short file in place.
    if (count && !(file.flush() && file.commit()))
        return exportUnwritable(file);
    return count;
}

Result<std::int64_t> pruneAudit(Workspace& workspace, Timestamp before)
{
    if (before > now())
        return Error{"prune_in_future",
                     Text::tr("%1 is in the future, so every row would be deleted.").arg(isoTime(before)),
                     Text::tr("Check the date. To delete every row, write --before now.")};
    return prune(workspace, before, false);
}

Result<> applyRetention(Workspace& workspace)
{
    return attempt([&] {
        const std::chrono::days kept(workspace.settings().current().orThrow()->preferences.retentionDays);
        const Timestamp before = std::chrono::floor<std::chrono::days>(now()) - kept;
        if (kept.count() > 0 && !workspace.audit().list({.before = before}, 1).orThrow().empty())
            prune(workspace, before, true).orThrow();
    });
}

} // namespace aik
