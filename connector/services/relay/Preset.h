#pragma once

#include "services/Catalog.h"

#include <QLocale>
#include <QUrl>

#include <map>

namespace aik {

/// How to judge a tool that calls any route of a REST API by its `method` and `path` arguments. A GET reads
/// and every other method writes, but for the paths named here.
struct RouteRules {
    std::string tool;
    std::vector<std::string> readingPosts;
    std::vector<std::string> writingGets;
    std::vector<std::string> blocked;
};

/// What we know of one provider's MCP server: a file in resources/presets.
struct Preset {
    std::string name; ///< The file's, as `--preset` takes it.
    QString title;
    std::vector<std::string> keyPrefixes;
    QUrl address;
    std::map<QString, QString> whereToGetKeyByLanguage;
    std::map<std::string, Intent, std::less<>> tools;
    std::map<std::string, std::string> offWith; ///< By tool; see Tool::offWith.
    std::optional<RouteRules> routes;
    /// A cheap read without arguments, for a server that lists its tools to any key. May be empty.
    std::string keyTestTool;
    /// For a server that reports trouble inside a result: the HTTP status, by the words that it begins with.
    std::map<std::string, int> statusByWords;
    /// By the start of a resource's URI, the tools that give the same data.
    std::map<std::string, std::vector<std::string>> toolsBehindResources;
    /// By a prompt's argument, the tools whose data the prompt then holds.
    std::map<std::string, std::vector<std::string>> toolsBehindPromptArguments;

    /// One sentence, in English where the file lacks the language.
    QString whereToGetKey(const QLocale& locale = {}) const;
    /// For `--base-url`: `base` itself where it has a path, else the provider's path on that host.
    QUrl addressAt(const QUrl& base) const;
    /// The status that an error's text stands for. Words further on may be quoted, and do not count.
    std::optional<int> statusMeantBy(std::string_view complaint) const;

    /// By name.
    static const std::vector<Preset>& all();
    /// In any letter case. Fails with `preset_unknown`.
    static Result<const Preset*> named(std::string_view name);
    /// The one that a service has, or null.
    static const Preset* of(const McpSource& source);
    /// The one whose host that is, or else the one that the key's prefix suggests, or null. Either may be
    /// empty. Our own access keys suggest none.
    static const Preset* matching(const QUrl& address, std::string_view key = {});
};

} // namespace aik
