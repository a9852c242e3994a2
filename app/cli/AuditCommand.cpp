#include "Commands.h"

namespace aik::cli {

void addAuditCommand(CLI::App& program, Session& session)
{
    const auto limit = std::make_shared<int>(50);
    CLI::App* list = program.add_subcommand("audit")->add_subcommand("list");
    list->add_option("--limit", *limit);
    list->add_flag("--json");
    list->callback([&session, limit] {
        std::string out = "[";
        for (const AuditRow& row : session.workspace().audit().list({}, *limit).orThrow())
            appendAuditJson(out.append(out.size() > 1 ? "," : ""), row);
        print(out + "]");
    });
}

} // namespace aik::cli
