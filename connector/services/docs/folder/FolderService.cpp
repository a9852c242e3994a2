#include "services/docs/folder/FolderService.h"

#include "base/Threads.h"
#include "services/docs/folder/DiskPages.h"
#include "services/docs/folder/FolderTools.h"
#include "services/docs/folder/ManualPages.h"
#include "store/Workspace.h"

namespace aik {
namespace {

Json surveyFolder(Library& library, DocsTool tool, const Json& arguments)
{
    switch (tool) {
    case DocsTool::SearchDocs:
        return folder::searchDocs(library, arguments);
    case DocsTool::GraphNeighbors:
        return folder::graphNeighbors(library, arguments);
    case DocsTool::GraphQuery:
        return folder::graphQuery(library, arguments);
    case DocsTool::ListGoals:
        return folder::listPlans(library, "goal", arguments);
    case DocsTool::GetGoalStatus:
        return folder::getPlanStatus(library, "goal", arguments);
    case DocsTool::ListProjects:
        return folder::listPlans(library, "project", arguments);
    case DocsTool::GetProjectStatus:
        return folder::getPlanStatus(library, "project", arguments);
    case DocsTool::GetTeamCapacity:
        return folder::getTeamCapacity(library, arguments);
    default:
        return folder::listDocs(library, arguments);
    }
}

std::string answerFromFolder(Library& library, DocsTool tool, const Json& arguments)
{
    if (tool == DocsTool::GetDoc)
        return folder::getDoc(library, arguments);
    Json answer = surveyFolder(library, tool, arguments);
    if (const std::size_t count = library.problems().size(); count > 0)
        answer["warning"] = "Files with problems, which may be missing here: " + std::to_string(count)
                            + ". listDocs names them.";
    return dumpJson(answer);
}

int statusOfFolderError(const Error& error)
{
    if (error.code.ends_with("_not_found"))
        return 404;
    return error.code == "folder_missing" ? 503 : 422;
}

Text describeLibrary(const Library& library)
{
    if (library.problems().empty())
        return Text::tr("The folder can be read. Pages: %1.").arg(library.pages().size());
    const PageProblem& first = library.problems().front();
    return Text::tr("The folder can be read. Pages: %1. Files with problems: %2. The first is %3: %4")
        .arg(library.pages().size())
        .arg(library.problems().size())
        .arg(first.path)
        .arg(first.error.summary);
}

} // namespace

FolderService::FolderService(const ServiceDefinition& definition, const ServiceContext& context)
    : m_name(definition.name)
    , m_context(context)
{
    const auto* disk = std::get_if<FolderSource>(&definition.source);
    if (disk != nullptr)
        m_library = std::make_unique<Library>(std::make_unique<DiskPages>(disk->path));
    else
        m_library = std::make_unique<Library>(std::make_unique<ManualPages>());
    m_catalog = std::make_shared<Catalog>(docsToolset().catalog(
        disk != nullptr ? "the Markdown folder " + quoteJson(m_name)
                        : "the manual of AIK Connector, whose goals, projects and teams are made-up samples",
        false));
    m_worker.setMaxThreadCount(1);
}

FolderService::~FolderService()
{
    m_library->abandon();
    m_worker.clear();
}

void FolderService::catalog(const Caller& /*caller*/, std::function<void(CatalogPtr)> done)
{
    done(m_catalog);
}

template <typename T>
void FolderService::consult(std::function<T(Library&)> question, Callback<T> done)
{
    m_worker.start([library = m_library.get(), question = std::move(question),
                    done = onThreadOf<T>(this, std::move(done))] {
        done(attempt([&] {
            library->refresh();
            return question(*library);
        }));
    });
}

template <typename T>
Callback<T> FolderService::answering(DocsCallback<T> done)
{
    return [this, done = std::move(done)](Result<T> result) {
        if (result) {
            m_context.observe({.lastSuccess = now()});
            done(std::move(*result));
            return;
        }
        const Error& error = result.error();
        if (error.code == "folder_missing") {
            ServiceHealth health;
            health.setError(error);
            m_context.observe(std::move(health));
        }
        done(DocsFailure{error, statusOfFolderError(error)});
    };
}

void FolderService::probe(const std::string& /*serviceKey*/, Callback<Text> done)
{
    consult<Text>(describeLibrary, std::move(done));
}

void FolderService::runTool(DocsTool tool, const ExchangePtr& exchange, DocsCallback<std::string> done)
{
    if (tool == DocsTool::ListAuditEvents)
        listAuditEvents(exchange->arguments(), exchange->caller(), std::move(done));
    else if (tool == DocsTool::GetDocsBatch)
        composeBatch(exchange, std::move(done));
    else
        ask(tool, exchange->arguments(), std::move(done));
}

void FolderService::lookUp(DocsTool tool, const std::string& name, const ExchangePtr& /*exchange*/,
                           DocsCallback<std::string> done)
{
    ask(tool, {{tool == DocsTool::GetDoc ? "slug" : "goalId", name}}, std::move(done));
}

void FolderService::ask(DocsTool tool, const Json& arguments, DocsCallback<std::string> done)
{
    consult<std::string>(
        [tool, arguments](Library& library) { return answerFromFolder(library, tool, arguments); },
        answering(std::move(done)));
}

void FolderService::readManifest(const ExchangePtr& /*exchange*/, DocsCallback<Manifest> done)
{
    consult<Manifest>(&Library::manifest, answering(std::move(done)));
}

void FolderService::readFullText(const ExchangePtr& /*exchange*/, DocsCallback<std::string> done)
{
    consult<std::string>(folder::fullText, answering(std::move(done)));
}

void FolderService::listAuditEvents(const Json& arguments, const Caller& caller,
                                    DocsCallback<std::string> done)
{
    // The operator has no grant, like callers with an unknown key, so the actor tells them apart.
    const AuditFilter filter{.grantId = caller.grantId,
                             .actor = caller.grantId.empty() ? caller.actor : std::string(),
                             .service = m_name,
                             .action = stringMember(arguments, "action"),
                             .actionPrefix = stringMember(arguments, "actionPrefix")};
    const std::size_t limit = countArgument(DocsTool::ListAuditEvents, arguments, "limit");
    const std::size_t offset = countArgument(DocsTool::ListAuditEvents, arguments, "offset");
    runInPool<std::string>(
        this,
        [path = m_context.workspace.profile().auditFile(), filter, limit, offset]() -> Result<std::string> {
            const auto rows = AuditStore(path).list(filter, int(limit) + 1, std::int64_t(offset));
            if (!rows)
                return rows.error();
            std::string text = R"({"events":[)";
            for (std::size_t i = 0; i < std::min(limit, rows->size()); ++i)
                appendAuditJson(text.append(i == 0 ? "" : ","), (*rows)[i]);
            return text
                   + (rows->size() > limit ? R"(],"nextOffset":)" + std::to_string(offset + limit) + "}"
                                           : "]}");
        },
        [done = std::move(done)](Result<std::string> result) {
            done(result ? DocsAnswer<std::string>(std::move(*result)) : DocsFailure{result.error(), 500});
        });
}

} // namespace aik
