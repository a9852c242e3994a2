#include "services/docs/DocsService.h"

#include "base/JsonGrammar.h"
#include "protocol/Handshake.h"
#include "protocol/Paging.h"
#include "services/ApiPath.h"
#include "services/docs/DocsBatch.h"
#include "services/docs/DocsPrompt.h"

namespace aik {
namespace {

/// A callback that answers a resource or prompt request with its failure, or goes on with the value.
template <typename T>
DocsCallback<T> orRpcError(const ExchangePtr& exchange, int codeIfNotFound,
                           std::function<void(const T&)> next)
{
    return [exchange, codeIfNotFound, next = std::move(next)](const DocsAnswer<T>& answer) {
        if (const auto* failure = std::get_if<DocsFailure>(&answer))
            exchange->finish(failure->asRpcError(codeIfNotFound));
        else
            next(std::get<T>(answer));
    };
}

std::optional<std::string> slugOfUri(std::string_view uri)
{
    if (!startsWithIgnoringCase(uri, docsScheme) || uri.size() == docsScheme.size())
        return std::nullopt;
    uri.remove_prefix(docsScheme.size());
    return percentDecoded(uri);
}

void finishWithContents(const ExchangePtr& exchange, std::string_view mimeType, std::string_view text)
{
    RawObject result;
    result.set("contents", R"([{"uri":)" + quoteJson(stringMember(exchange->request().params, "uri"))
                               + R"(,"mimeType":)" + quoteJson(mimeType) + R"(,"text":)" + quoteJson(text)
                               + "}]");
    exchange->finish(Reply::from(std::move(result)));
}

/// Never empty: a page without text gets a note that says where to look.
std::string resourceTextOf(const Json& page)
{
    const std::string& body = stringMember(page, "body");
    const bool isStructured = stringMember(page, "bodyFormat") == "structured-only";
    if (!isStructured && !trimmed(body).empty())
        return body;
    std::string note = isStructured ? "This page holds structured content that has no Markdown form."
                                    : "This page has no text.";
    if (const std::string& link = stringMember(page, "permalink");
        !link.empty() && !link.starts_with(docsScheme))
        note += " See it at " + link;
    return note;
}

Reply onePage(const ExchangePtr& exchange, std::string_view listName, const Json& only)
{
    return Reply::from(
        answerWithPage(exchange->request().params, listName, 1, [&](std::size_t) { return dumpJson(only); }));
}

} // namespace

void DocsService::normalise(const Tool& /*tool*/, Json& arguments) const
{
    // Models fill in null for an argument that they mean to leave out.
    if (arguments.is_object())
        std::erase_if(arguments.get_ref<Json::object_t&>(),
                      [](const auto& each) { return each.second.is_null(); });
}

void DocsService::callTool(const Tool& tool, const ExchangePtr& exchange)
{
    runTool(enumNamed<DocsTool>(tool.name).value(), exchange,
            [exchange](const DocsAnswer<std::string>& answer) {
                const auto* failure = std::get_if<DocsFailure>(&answer);
                exchange->finish(failure != nullptr ? failure->asToolReply()
                                                    : Reply::toolText(std::get<0>(answer)));
            });
}

void DocsService::composeBatch(const ExchangePtr& exchange, DocsCallback<std::string> done)
{
    readBatch(
        member(exchange->arguments(), "slugs"),
        [this, exchange](const std::string& slug, DocsCallback<std::string> take) {
            lookUp(DocsTool::GetDoc, slug, exchange, std::move(take));
        },
        std::move(done));
}

RequestTerms DocsService::termsOf(const Message& request) const
{
    const auto like = [](DocsTool tool) {
        return RequestTerms{{std::string(nameOf(tool))}, docsToolset().entry(tool).auditAction};
    };
    if (request.method == "resources/list" || request.method == "completion/complete")
        return like(DocsTool::ListDocs);
    if (request.method == "resources/read") {
        RequestTerms terms = like(DocsTool::GetDoc);
        if (slugOfUri(stringMember(request.params, "uri")) == fullTextSlug)
            terms.toolsBehind.emplace_back(nameOf(DocsTool::ListDocs));
        return terms;
    }
    if (request.method == "prompts/get"
        && !trimmed(stringMember(member(request.params, "arguments"), "goalId")).empty())
        return {like(DocsTool::GetGoalStatus).toolsBehind};
    return {};
}

void DocsService::serve(const ExchangePtr& exchange)
{
    const std::string& method = exchange->request().method;
    if (method == "resources/list")
        listResources(exchange);
    else if (method == "resources/read")
        readResource(exchange);
    else if (method == "resources/templates/list")
        exchange->finish(onePage(exchange, "resourceTemplates", docsToolset().resourceTemplate));
    else if (method == "prompts/list")
        exchange->finish(onePage(exchange, "prompts", docsToolset().prompt));
    else if (method == "prompts/get")
        getPrompt(exchange);
    else if (method == "completion/complete")
        completeSlug(exchange);
    else if (method == "logging/setLevel")
        exchange->finish(Reply::from(answerSetLevel(exchange->request().params)));
    else
        Service::serve(exchange);
}

void DocsService::readPage(const std::string& slug, const ExchangePtr& exchange,
                           DocsCallback<std::string> done)
{
    lookUp(DocsTool::GetDoc, slug, exchange, std::move(done));
}

void DocsService::listResources(const ExchangePtr& exchange)
{
    readManifest(
        exchange, orRpcError<Manifest>(exchange, rpc::unavailable, [exchange](const Manifest& pages) {
            const auto resource = [&](std::size_t index) {
                if (index == 0)
                    return dumpJson(docsToolset().fullTextResource);
                const ManifestEntry& page = (*pages)[index - 1];
                return R"({"uri":)" + quoteJson(uriOfSlug(page.slug)) + R"(,"name":)" + quoteJson(page.title)
                       + R"(,"description":)" + quoteJson(page.section) + R"(,"mimeType":"text/markdown"})";
            };
            exchange->finish(Reply::from(
                answerWithPage(exchange->request().params, "resources", pages->size() + 1, resource)));
        }));
}

void DocsService::completeSlug(const ExchangePtr& exchange)
{
    const auto offer = [exchange](const Manifest& pages) {
        constexpr std::size_t mostValues = 100;
        const std::string& typed = stringMember(member(exchange->request().params, "argument"), "value");
        Json values = Json::array();
        std::size_t total = 0;
        for (const ManifestEntry& page : *pages) {
            if (startsWithIgnoringCase(page.slug, typed) && ++total <= mostValues)
                values.push_back(page.slug);
        }
        exchange->finish(Reply::result(
            {{"completion", {{"values", values}, {"total", total}, {"hasMore", total > mostValues}}}}));
    };
    if (stringMember(member(exchange->request().params, "ref"), "type") == "ref/resource")
        readManifest(exchange, orRpcError<Manifest>(exchange, rpc::unavailable, offer));
    else
        offer(std::make_shared<Manifest::element_type>());
}

void DocsService::readResource(const ExchangePtr& exchange)
{
    const Json& uri = member(exchange->request().params, "uri");
    const auto slug = slugOfUri(stringMember(exchange->request().params, "uri"));
    if (!slug) {
        Reply reply = Reply::rpcError(uri.is_string() ? rpc::resourceNotFound : rpc::invalidParams,
                                      {"resource_not_found", Text::tr("There is no resource with that URI."),
                                       Text::tr("Use docs:// followed by a page's slug.")},
                                      404);
        std::get<RpcError>(reply.answer).data["uri"] = uri;
        exchange->finish(std::move(reply));
        return;
    }
    const bool isFullText = *slug == fullTextSlug;
    auto done = [exchange, uri, isFullText](const DocsAnswer<std::string>& answer) {
        if (const auto* failure = std::get_if<DocsFailure>(&answer)) {
            Reply reply = failure->asRpcError(rpc::resourceNotFound);
            std::get<RpcError>(reply.answer).data["uri"] = uri;
            exchange->finish(std::move(reply));
        } else if (isFullText) {
            finishWithContents(exchange, "text/plain", std::get<0>(answer));
        } else if (const auto page = parseServiceJson(std::get<0>(answer))) {
            finishWithContents(exchange, "text/markdown", resourceTextOf(*page));
        } else {
            exchange->finish(Reply::rpcError(rpc::unavailable, page.error(), 502));
        }
    };
    if (isFullText)
        readFullText(exchange, std::move(done));
    else
        readPage(*slug, exchange, std::move(done));
}

void DocsService::getPrompt(const ExchangePtr& exchange)
{
    const auto refuse = [&](const char* code, Text summary) {
        exchange->finish(Reply::rpcError(rpc::invalidParams, {code, std::move(summary)}, 400));
    };
    const std::string& name = stringMember(docsToolset().prompt, "name");
    if (stringMember(exchange->request().params, "name") != name)
        return refuse("unknown_prompt", Text::tr("The only prompt of this service is %1.").arg(name));
    if (const Json& given = member(exchange->arguments(), "goalId"); !given.is_string() && !given.is_null())
        return refuse("invalid_arguments", Text::tr("The argument goalId must be text."));

    const std::string_view goalId = trimmed(stringMember(exchange->arguments(), "goalId"));
    if (goalId.empty())
        return finishPrompt(exchange, {});
    lookUp(DocsTool::GetGoalStatus, std::string(goalId), exchange,
           orRpcError<std::string>(exchange, rpc::invalidParams, [this, exchange](const std::string& status) {
               finishPrompt(exchange, status);
           }));
}

void DocsService::finishPrompt(const ExchangePtr& exchange, const std::string& goalStatus)
{
    const auto finish = [exchange, goalStatus](const Manifest& pages) {
        exchange->finish(Reply::result(renderDocsPrompt(*exchange, *pages, goalStatus)));
    };
    if (exchange->mayUse(std::string(nameOf(DocsTool::ListDocs))))
        readManifest(exchange, orRpcError<Manifest>(exchange, rpc::unavailable, finish));
    else
        finish(std::make_shared<std::vector<ManifestEntry>>());
}

} // namespace aik
