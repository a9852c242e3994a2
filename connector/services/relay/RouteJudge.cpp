#include "services/relay/RouteJudge.h"

#include "base/Headers.h"
#include "base/Strings.h"

namespace aik {
namespace {

std::vector<std::string> bothPatternLists(std::vector<std::string> first,
                                          const std::vector<std::string>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

RouteJudge::RouteJudge(const RouteRules& rules, const std::vector<std::string>& alsoBlocked)
    : m_readingPosts(rules.readingPosts)
    , m_writingGets(rules.writingGets)
    , m_blocked(bothPatternLists(rules.blocked, alsoBlocked))
{
}

Result<Intent> RouteJudge::intentOf(const Json& arguments) const
{
    return attempt([&] {
        const std::string method = toQString(stringMember(arguments, "method")).toUpper().toStdString();
        const std::string& given = stringMember(arguments, "path");
        if (!isHttpToken(stringMember(arguments, "method")) || given.empty())
            throw Failure({"invalid_arguments",
                           Text::tr("The call needs “method”, such as GET, and “path”, both as text.")});
        m_blocked.check(given).orThrow();
        const std::string path = normalisedPath(given).orThrow();
        // The path goes on as it was given, and a server may route it without resolving such segments.
        if (hasDotSegment(given.substr(0, given.find('?'))))
            throw Failure({"path_invalid", Text::tr("The path must not hold “.” or “..” as a segment.")});

        const auto isThisPath = [&](const std::string& other) { return equalsIgnoringCase(other, path); };
        const bool reads = method == "GET"
                               ? static_cast<bool>(m_writingGets.check(given))
                               : method == "POST" && std::ranges::any_of(m_readingPosts, isThisPath);
        return Intent{reads ? Effect::Read : Effect::Write, method + " " + path};
    });
}

} // namespace aik
