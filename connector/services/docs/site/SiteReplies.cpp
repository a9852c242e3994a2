#include "services/docs/site/SiteReplies.h"

#include "base/JsonGrammar.h"
#include "net/HttpStatus.h"

namespace aik {
namespace {

DocsFailure malformedSiteReply(Text summary)
{
    return {{"reply_malformed", std::move(summary),
             Text::tr("Check that the service's address is that of a docs site.")},
            502};
}

} // namespace

DocsAnswer<std::string> bodyOfSiteReply(Result<HttpResponse> response, const SiteRoute& route,
                                        bool hasArguments)
{
    if (!response)
        return DocsFailure{response.error()};

    // Only a request that names something can miss it. The API says so in JSON, unlike the server around it.
    const bool mayBeMissing = route.operation.path.find('{') != std::string::npos
                              || (hasArguments && response->mediaType().ends_with("json"));
    if (auto problem =
            problemOf(*response, response->status == 404 && mayBeMissing ? Sought::Item : Sought::Endpoint)) {
        if ((problem->code == "wrong_path" || problem->code == "web_page") && !route.isFromSpec)
            problem->fix =
                Text::tr("Check the service's address. If the site has other routes than %1, give its "
                         "OpenAPI document with --spec.")
                    .arg(route.basePath + route.operation.path);
        return DocsFailure{std::move(*problem), response->isSuccess() ? 502 : response->status,
                           retryAfterOf(*response)};
    }
    if (route.operation.accept.starts_with("text/"))
        return std::move(response->body);
    const std::string_view json = withoutBom(response->body);
    if (!isJson(json))
        return malformedSiteReply(Text::tr("The site's answer is not valid JSON."));
    return std::string(json);
}

DocsAnswer<Manifest> manifestOf(const DocsAnswer<std::string>& body)
{
    if (const auto* failure = std::get_if<DocsFailure>(&body))
        return *failure;
    const auto parsed = parseServiceJson(std::get<0>(body));
    if (!parsed || !(parsed->is_array() || member(*parsed, "docs").is_array()))
        return malformedSiteReply(Text::tr("The site's answer is not a list of pages."));

    auto pages = std::make_shared<std::vector<ManifestEntry>>();
    for (const Json& page : parsed->is_array() ? *parsed : member(*parsed, "docs")) {
        const std::string& slug = stringMember(page, "slug");
        const std::string& title = stringMember(page, "title");
        if (!slug.empty() && slug != fullTextSlug)
            pages->push_back({slug, title.empty() ? slug : title, stringMember(page, "section")});
    }
    return pages;
}

std::string keyLabelOf(std::string_view body)
{
    const auto parsed = parseServiceJson(body);
    for (const char* name : {"label", "keyLabel", "name"}) {
        if (parsed && !stringMember(*parsed, name).empty())
            return std::string(utf8Prefix(stringMember(*parsed, name), 100));
    }
    return {};
}

} // namespace aik
