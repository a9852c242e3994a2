#include "services/docs/PageNames.h"
#include "services/docs/Toolset.h"
#include "services/docs/folder/FolderTools.h"
#include "services/docs/folder/Snippet.h"

#include <algorithm>

namespace aik::folder {
namespace {

constexpr std::size_t mostProblemsListed = 50;

Json summaryOf(const Page& page)
{
    return {{"slug", page.slug}, {"title", page.title}, {"section", page.section}};
}

bool isInSection(const Page& page, std::string_view section)
{
    return section.empty() || isSameLabel(page.section, section)
           || startsWithIgnoringCase(page.path, std::string(section) + '/');
}

/// Where no page has all the words, tries them as beginnings of words.
SearchResult searchLeniently(SearchIndex& index, std::vector<SearchTerm>& terms, std::size_t limit)
{
    SearchResult exact = index.search(terms, limit);
    if (exact.hasAllTerms || std::none_of(terms.begin(), terms.end(), std::mem_fn(&SearchTerm::mayBePrefix)))
        return exact;
    for (SearchTerm& term : terms)
        term.isPrefix = term.isPrefix || term.mayBePrefix;
    SearchResult lenient = index.search(terms, limit);
    return lenient.hasAllTerms || exact.total == 0 ? lenient : exact;
}

} // namespace

Json searchDocs(Library& library, const Json& arguments)
{
    std::vector<SearchTerm> terms = parseSearchQuery(stringMember(arguments, "query")).orThrow();
    const SearchResult found =
        searchLeniently(library.index(), terms, countArgument(DocsTool::SearchDocs, arguments, "limit"));
    Json results = Json::array();
    for (const SearchHit& hit : found.hits) {
        Json& result = results.emplace_back(summaryOf(*hit.page));
        const auto text = library.textOf(hit.page->path);
        result["snippet"] = text ? snippetOf(readMarkdown(text->markdown(), hit.page->path).text, terms,
                                             library.index().stemmer())
                                 : "";
    }
    Json answer{{"results", std::move(results)}, {"total", found.total}};
    if (found.total > 0 && !found.hasAllTerms)
        answer["note"] = "No page has all of the words. These have some of them.";
    return answer;
}

std::string getDoc(Library& library, const Json& arguments)
{
    const Page& page = library.page(stringMember(arguments, "slug"));
    const PageText text = library.textOf(page.path).orThrow();
    const std::string permalink = fieldText(text.frontMatter(), "permalink");
    RawObject answer;
    answer.set("slug", quoteJson(page.slug));
    answer.set("title", quoteJson(page.title));
    answer.set("section", quoteJson(page.section));
    answer.set("permalink", quoteJson(permalink.empty() ? uriOfSlug(page.slug) : permalink));
    if (!text.frontMatter().empty())
        answer.set("frontMatter", dumpJson(text.frontMatter()));
    if (text.warning())
        answer.set("warning", quoteJson(text.warning()->english()));
    answer.set("bodyFormat", R"("markdown")");
    answer.set("body", quoteJson(text.body()));
    return answer.dump();
}

Json listDocs(Library& library, const Json& arguments)
{
    const std::string_view section = trimmed(stringMember(arguments, "section"));
    const std::size_t offset = countArgument(DocsTool::ListDocs, arguments, "offset");
    const std::size_t end = offset + countArgument(DocsTool::ListDocs, arguments, "limit");
    Json docs = Json::array();
    std::size_t total = 0;
    for (const Page* page : library.pages()) {
        if (!isInSection(*page, section))
            continue;
        if (total >= offset && total < end)
            docs.push_back(summaryOf(*page));
        ++total;
    }
    Json answer{{"docs", std::move(docs)}, {"total", total}};
    if (end < total)
        answer["nextOffset"] = end;
    for (const PageProblem& problem :
         std::span(library.problems()).first(std::min(library.problems().size(), mostProblemsListed)))
        answer["problems"].push_back(
            {{"path", problem.path}, {"error", problem.error.code}, {"message", problem.error.english()}});
    return answer;
}

std::string fullText(Library& library)
{
    std::string all;
    std::size_t included = 0;
    for (const Page* page : library.pages()) {
        const auto text = library.textOf(page->path);
        if (text && all.size() + text->body().size() > limits::upstreamReply)
            return all + "[Cut at the limit of " + std::to_string(limits::upstreamReply / limits::mebibyte)
                   + " MiB, after " + std::to_string(included) + " of "
                   + std::to_string(library.pages().size())
                   + " pages. Use searchDocs and getDoc for the rest.]\n";
        all.append("# ")
            .append(page->title)
            .append("\nSource: ")
            .append(uriOfSlug(page->slug))
            .append("\n\n");
        if (text)
            all.append(text->body());
        else
            all.append("[").append(text.error().english()).append("]");
        all.append("\n\n");
        ++included;
    }
    if (!library.problems().empty())
        all += "[Some files have problems and may be missing here. listDocs names them.]\n";
    return all.empty() ? "This folder has no Markdown pages.\n" : all;
}

} // namespace aik::folder
