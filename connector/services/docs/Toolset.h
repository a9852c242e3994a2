#pragma once

#include "base/EnumNames.h"
#include "services/Catalog.h"

namespace aik {

enum class DocsTool {
    SearchDocs,
    GetDoc,
    ListDocs,
    GetDocsBatch,
    GraphNeighbors,
    GraphQuery,
    ListGoals,
    GetGoalStatus,
    ListProjects,
    GetProjectStatus,
    GetTeamCapacity,
    ListAuditEvents,
};
template <>
inline constexpr auto enumNames<DocsTool> = names("searchDocs", "getDoc", "listDocs", "getDocsBatch",
                                                  "graphNeighbors", "graphQuery", "listGoals",
                                                  "getGoalStatus", "listProjects", "getProjectStatus",
                                                  "getTeamCapacity", "listAuditEvents");

struct ToolsetEntry {
    DocsTool tool;
    std::string title;
    std::string description;
    Json inputSchema;
    std::string auditAction;
    std::string route; ///< On a docs site, below Toolset::basePath. Empty for a tool that we compose.
    std::map<std::string, std::string> siteNames; ///< The arguments that a site knows by another name.
    std::vector<std::string> folderOnly;          ///< The arguments that a site does not know.
    std::string offWith;                          ///< See Tool.
    Intent intent{.effect = Effect::Read};
};

/// What a folder and a docs site both offer, from resources/docs-toolset.json.
struct Toolset {
    std::string version;
    std::string basePath;
    std::string instructions;
    Json annotations;
    std::vector<ToolsetEntry> entries;
    Json resourceTemplate;
    Json fullTextResource;
    Json prompt;
    std::vector<std::string> entryPages;

    const ToolsetEntry& entry(DocsTool tool) const;

    /// `subject` tells a model which docs these are.
    Catalog catalog(std::string_view subject, bool isRemote) const;
};

const Toolset& docsToolset();

/// A call's whole-number argument, or the default that the tool's schema names.
std::size_t countArgument(DocsTool tool, const Json& arguments, std::string_view name);

} // namespace aik
