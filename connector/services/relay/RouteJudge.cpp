#include "services/relay/RouteJudge.h"

#include "base/Headers.h"
#include "base/JsonScan.h"
#include "base/Strings.h"
#include "protocol/RawMessage.h"

namespace aik {

RouteJudge::RouteJudge(const RouteRules& rules, const std::vector<std::string>& alsoBlocked)
    : m_readingPosts(rules.readingPosts)
    , m_writingGets(rules.writingGets)
    , m_blockedByPreset(rules.blocked)
    , m_blockedByOperator(alsoBlocked)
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
        const std::string path = normalisedPath(given).orThrow();
        if (const Result<> open = m_blockedByPreset.check(given); !open)
            throw Failure(
                {open.error().code, open.error().summary,
                 Text::tr("The service's preset blocks it for every key, and no setting lifts that.")});
        m_blockedByOperator.check(given).orThrow();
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

void parseQuotedBody(Json& arguments)
{
    const std::string& quoted = stringMember(arguments, "body");
    if (quoted.empty())
        return;
    // The body lies three levels deep in its request.
    if (auto body = parseJson(quoted, limits::jsonDepth - 3); body && body->is_structured())
        arguments["body"] = std::move(*body);
}

void unquoteBody(RawObject& params, const Json& arguments)
{
    RawObject written = objectMember(params, "arguments");
    const std::string* quoted = written.find("body");
    if (quoted == nullptr || !quoted->starts_with('"') || !member(arguments, "body").is_structured())
        return;
    std::string body(withoutBom(parsedMember(written, "body").get<std::string>()));
    putJsonOnOneLine(body);
    written.set("body", std::move(body));
    params.set("arguments", written.dump());
}

} // namespace aik
