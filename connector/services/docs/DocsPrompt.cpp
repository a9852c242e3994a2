#include "services/docs/DocsPrompt.h"

#include "services/docs/PageNames.h"
#include "services/docs/Toolset.h"

namespace aik {
namespace {

/// By title or by the end of its slug; of several, the one nearest to the top.
const ManifestEntry* findEntryPage(const std::vector<ManifestEntry>& pages, const std::string& name)
{
    const ManifestEntry* best = nullptr;
    for (const ManifestEntry& page : pages) {
        if ((isSameLabel(page.title, name) || isSameLabel(lastSegment(page.slug), name))
            && (best == nullptr || page.slug.size() < best->slug.size()))
            best = &page;
    }
    return best;
}

} // namespace

Json renderDocsPrompt(const Exchange& exchange, const std::vector<ManifestEntry>& pages,
                      const std::string& goalStatus)
{
    const Toolset& toolset = docsToolset();
    std::string tools;
    for (const ToolsetEntry& entry : toolset.entries) {
        if (const std::string name(nameOf(entry.tool)); exchange.mayUse(name))
            tools += "\n- " + name + ": " + entry.title;
    }
    std::string entryPages;
    for (const std::string& name : toolset.entryPages) {
        if (const ManifestEntry* page = findEntryPage(pages, name))
            entryPages += "\n- " + name + " (slug " + quoteJson(page->slug) + ")";
    }

    std::string text =
        "Answer my architecture questions from the connected docs. They are the source of truth: "
        "prefer them to what you remember, name the pages that you rely on, and say so where "
        "they have no answer.";
    if (!tools.empty())
        text += "\n\nUse these tools:" + tools;
    if (!entryPages.empty())
        text += "\n\nStart from these pages:" + entryPages;
    if (!goalStatus.empty())
        text += "\n\nThis is the current status of the goal that I am asking about:\n" + goalStatus;

    // MCP prompts have no system role.
    const Json message{{"role", "user"}, {"content", {{"type", "text"}, {"text", text}}}};
    return {{"description", member(toolset.prompt, "description")}, {"messages", Json::array({message})}};
}

} // namespace aik
