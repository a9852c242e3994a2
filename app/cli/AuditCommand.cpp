#include "Commands.h"
#include "admin/AuditAdmin.h"

#include <QFile>
#include <QThread>

#include <cstdio>

namespace aik::cli {
namespace {

struct AuditOptions {
    AuditFilter filter;
    std::string keyLabel;
    std::string since;
    std::string before;
    int limit = 50;
    std::int64_t offset = 0;
    std::optional<ExportFormat> format;
    std::string output;
    bool asJson = false;
};

void declareFilters(CLI::App& command, AuditOptions& options)
{
    AuditFilter& filter = options.filter;
    auto* key =
        command.add_option("--key", options.keyLabel, "Rows of the key with this label")->type_name("LABEL");
    command.add_option("--actor", filter.actor, "Such as operator or ai-consumer:cursor")->excludes(key);
    command.add_option("--service", filter.service, "Rows of this service")->type_name("NAME");
    command.add_option("--tool", filter.tool, "Calls of this tool")->type_name("NAME");
    command.add_option("--action", filter.action, "Such as ai.docs.get");
    command.add_option("--action-prefix", filter.actionPrefix, "Such as admin.");
    addChoice<Outcome>(command, "--outcome", filter.outcome, "Rows that ended so");
    command.add_option("--since", options.since, "A date or time in UTC, or a span back such as 2h")
        ->type_name("TIME");
    command.add_option("--before,--until", options.before, "The same, for the other end")->type_name("TIME");
    command.add_option("--search", filter.text, "Rows with words that begin like these")->type_name("WORDS");
}

Timestamp typedTime(const std::string& text)
{
    if (equalsIgnoringCase(trimmed(text), "now"))
        return now();
    const auto span = parseSpan(text);
    return span ? now() - *span : typed(parseTime(text));
}

AuditFilter filterOf(const AuditOptions& options)
{
    AuditFilter filter = options.filter;
    if (!options.keyLabel.empty())
        filter.actor = Grant{.label = std::string(trimmed(options.keyLabel))}.actor();
    if (!options.since.empty())
        filter.since = typedTime(options.since);
    if (!options.before.empty())
        filter.before = typedTime(options.before);
    return filter;
}

TableRow auditCells(const AuditRow& row)
{
    const std::string times = row.count > 1 ? " ×" + std::to_string(row.count) : "";
    const std::string& detail = row.reason.empty() ? row.arguments : row.reason;
    const std::string_view shown = utf8Prefix(detail, 100);
    return {shortTime(row.time),
            row.actor,
            row.service,
            row.action,
            row.tool,
            std::string(nameOf(row.outcome)) + times,
            row.durationInMs(),
            std::string(shown) + (shown.size() < detail.size() ? "…" : "")};
}

std::string auditJson(const AuditRow& row)
{
    std::string text;
    appendAuditJson(text, row);
    return text;
}

void listRows(Session& session, const AuditOptions& options)
{
    const AuditFilter filter = filterOf(options);
    std::vector<std::string> objects;
    std::vector<TableRow> table{{"TIME", "ACTOR", "SERVICE", "ACTION", "TOOL", "OUTCOME", "MS", "DETAIL"}};
    auto rows = session.workspace().audit().list(filter, options.limit + 1, options.offset).orThrow();
    const bool hasMore = std::ssize(rows) > options.limit;
    rows.resize(rows.size() - (hasMore ? 1 : 0));
    for (const AuditRow& row : rows)
        options.asJson ? objects.push_back(auditJson(row)) : table.push_back(auditCells(row));
    options.asJson ? printJsonText("[" + joined(objects, ",\n") + "]") : printTable(table, "No rows.");
    if (hasMore)
        say("There are older rows. Use --limit, --offset or a filter to see them.");
}

[[noreturn]] void followRows(Session& session, const AuditOptions& options)
{
    AuditFilter filter = filterOf(options);
    AuditStore& audit = session.workspace().audit();
    const auto show = [&](const AuditRow& row) {
        options.asJson ? printJsonText(auditJson(row)) : print(joined(auditCells(row), "  "));
        return true;
    };
    // A write shows as `unknown` when it is sent, and again when its outcome is known.
    std::set<std::int64_t> unsettled;
    std::int64_t shownUpTo = filter.since ? 0 : audit.ids().orThrow().last;
    say("Waiting for activity. Press Ctrl+C to stop.");
    for (;; QThread::msleep(100)) {
        std::erase_if(unsettled, [&](std::int64_t id) {
            AuditFilter one = filter;
            one.outcome.reset();
            one.afterId = id - 1;
            one.beforeId = id + 1;
            const auto rows = audit.list(one, 1).orThrow();
            if (!rows.empty() && rows[0].outcome == Outcome::Unknown)
                return false;
            return rows.empty() || filter.outcome.value_or(rows[0].outcome) != rows[0].outcome
                   || show(rows[0]);
        });
        AuditFilter fresh = filter;
        fresh.outcome.reset();
        fresh.afterId = shownUpTo;
        shownUpTo = std::max(shownUpTo, audit.ids().orThrow().last);
        fresh.beforeId = shownUpTo + 1;
        const auto take = [&](const AuditRow& row) {
            if (row.outcome == Outcome::Unknown)
                unsettled.insert(row.id);
            return filter.outcome.value_or(row.outcome) != row.outcome || show(row);
        };
        audit.visit(fresh, Order::OldestFirst, take).orThrow();
    }
}

void exportRows(Session& session, const AuditOptions& options)
{
    const AuditFilter filter = filterOf(options);
    AuditStore& audit = session.workspace().audit();
    const bool isNamedCsv = toQString(options.output).endsWith(".csv", Qt::CaseInsensitive);
    const ExportFormat format =
        options.format.value_or(isNamedCsv ? ExportFormat::Csv : ExportFormat::JsonLines);
    if (options.output.empty()) {
        QFile out;
        (void)out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered);
        exportAudit(audit, filter, format, out).orThrow();
        return;
    }
    const auto progress = [tenthsSaid = 0](double share) mutable {
        if (const int tenths = int(share * 10); std::exchange(tenthsSaid, tenths) != tenths)
            say(std::to_string(tenths * 10) + "%");
        return true;
    };
    const std::int64_t count =
        exportAudit(audit, filter, format, toQString(options.output), progress).orThrow();
    say("Rows written to " + options.output + ": " + std::to_string(count));
}

} // namespace

void addAuditCommand(CLI::App& program, Session& session)
{
    const auto options = std::make_shared<AuditOptions>();
    CLI::App* audit =
        program.add_subcommand("audit", "See who called what, export it, or prune it")->require_subcommand(1);

    CLI::App* list = audit->add_subcommand("list", "Show rows, newest first");
    declareFilters(*list, *options);
    list->add_option("--limit", options->limit, "At most this many; 50 by default")
        ->type_name("N")
        ->check(CLI::Range(1, 10'000'000).description(""));
    list->add_option("--offset", options->offset, "Skip this many")
        ->type_name("N")
        ->check(CLI::NonNegativeNumber.description(""));
    addJsonFlag(*list, options->asJson);
    list->footer("Example: aik audit list --key cursor --outcome denied --since 1d");
    list->callback([&session, options] { listRows(session, *options); });

    CLI::App* follow =
        audit->add_subcommand("follow", "Show rows as they come; with --json, one object a line");
    declareFilters(*follow, *options);
    addJsonFlag(*follow, options->asJson);
    follow->callback([&session, options] { followRows(session, *options); });

    CLI::App* exporting = audit->add_subcommand("export", "Write rows, oldest first");
    addChoice<ExportFormat>(*exporting, "--format", options->format,
                            "JSON Lines, unless the file's name ends in .csv");
    exporting->add_option("--output", options->output, "A file to write in place of stdout")
        ->type_name("FILE");
    declareFilters(*exporting, *options);
    exporting->callback([&session, options] { exportRows(session, *options); });

    addAuditSummaryCommand(*audit, session);

    CLI::App* prune = audit->add_subcommand("prune", "Delete old rows for good");
    prune->add_option("--before", options->before, "A date or time in UTC, a span back such as 90d, or now")
        ->type_name("DATE")
        ->required();
    prune->callback([&session, options] {
        const Timestamp before = typedTime(options->before);
        print("Rows deleted: " + std::to_string(pruneAudit(session.workspace(), before).orThrow()));
    });
}

} // namespace aik::cli
