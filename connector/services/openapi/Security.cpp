#include "services/openapi/Security.h"

#include <QRegularExpression>

#include <map>

namespace aik {
namespace {

constexpr std::size_t mostAlternatives = 20;

/// An `apiKey` scheme has no field for the word that precedes the key in `Authorization`, so documents say it
/// in prose: `required prefix "Token"`, `SSWS {token}`, `Authorization: ApiKey <key>`.
std::string prefixNamedBy(const std::string& name, const Json& scheme)
{
    static const QRegularExpression named(
        R"re((?|(?i:prefix(?:ed)?(?: with| by)?) ["'`]([A-Z][\w-]{1,19}) ?["'`])re"
        R"re(|(?:Authorization: ?|["'`])(?!Authorization)([A-Z][\w-]{1,19}) [<{\[$]))re");
    const std::string words = lowerAscii(name + ' ' + dumpJson(scheme));
    if (words.find("bearer") != std::string::npos)
        return KeyStyle().prefix;
    if (const auto found = named.match(toQString(utf8Prefix(stringMember(scheme, "description"), 2000)));
        found.hasMatch())
        return found.captured(1).toStdString() + ' ';
    return words.find("discord bot token") != std::string::npos ? "Bot " : "";
}

std::optional<KeyStyle> styleOf(const std::string& name, const Json& scheme)
{
    const std::string type = lowerAscii(stringMember(scheme, "type"));
    if (type == "apikey") {
        const auto place = enumNamed<KeyStyle::Place>(stringMember(scheme, "in"));
        const std::string& called = stringMember(scheme, "name");
        if (!place || called.empty() || called.size() > 200)
            return std::nullopt;
        if (*place != KeyStyle::Place::Header)
            return KeyStyle{*place, called, {}};
        if (!isHttpToken(called) || isFramingHeader(called))
            return std::nullopt;
        return KeyStyle{*place, called,
                        equalsIgnoringCase(called, "Authorization") ? prefixNamedBy(name, scheme) : ""};
    }
    const std::string word = type == "http" ? stringMember(scheme, "scheme") : type;
    if (equalsIgnoringCase(word, "basic"))
        return KeyStyle{.prefix = "Basic "};
    if (type == "oauth2" || type == "openidconnect" || equalsIgnoringCase(word, "bearer"))
        return KeyStyle();
    if (equalsIgnoringCase(word, "token"))
        return KeyStyle{.prefix = word + ' '};
    return std::nullopt;
}

std::map<std::string, std::size_t> usesOfSchemes(const Json& root)
{
    std::map<std::string, std::size_t> uses;
    const auto count = [&](const Json& owner, std::size_t weight) {
        for (const Json& alternative : listMember(owner, "security")) {
            for (auto scheme = alternative.begin(); alternative.is_object() && scheme != alternative.end();
                 ++scheme)
                uses[scheme.key()] += weight;
        }
    };
    std::size_t inheriting = 0;
    for (const Json& item : objectMember(root, "paths")) {
        for (const Json& operation : item) {
            count(operation, 1);
            inheriting += operation.is_object() && !operation.contains("security") ? 1 : 0;
        }
    }
    count(root, inheriting);
    return uses;
}

} // namespace

void readKeyStyle(References& references, ApiDocument& document)
{
    const Json& root = references.root();
    const Json& schemes = root.contains("swagger")
                              ? objectMember(root, "securityDefinitions")
                              : objectMember(member(root, "components"), "securitySchemes");
    auto uses = usesOfSchemes(root);
    // Servers log URLs, and a cookie is mostly a browser's session, so a header comes first. Of headers,
    // Basic comes last: it needs a password in a special form.
    std::optional<std::tuple<bool, bool, std::size_t>> bestRank;
    for (const auto& scheme : schemes.items()) {
        const auto resolved = attempt([&] { return &references.resolve(scheme.value()); });
        const auto style = resolved ? styleOf(scheme.key(), **resolved) : std::nullopt;
        if (!style)
            continue;
        const std::tuple rank(style->place == KeyStyle::Place::Header, style->prefix != "Basic ",
                              uses[scheme.key()]);
        if (!bestRank || rank > *bestRank) {
            bestRank = rank;
            document.keyStyle = *style;
        }
    }
    if (!schemes.empty() && !bestRank)
        document.keyNotice = Text::tr("The document asks for a kind of sign-in that is not supported. The "
                                      "key is sent as a bearer token instead.");
    else if (document.keyStyle.place != KeyStyle::Place::Header)
        document.keyNotice =
            Text::tr("As the document asks, the key is sent as “%1”.").arg(document.keyStyle.pattern());
    else if (document.keyStyle.prefix == "Basic ")
        document.keyNotice =
            Text::tr("This API uses Basic authentication: its key is user:password in Base64.");
}

void readScopes(const Json& root, const Json& operation, Endpoint& endpoint)
{
    const Json& owner = operation.contains("security") ? operation : root;
    const Json& alternatives = listMember(owner, "security");
    endpoint.needsKey = !operation.contains("security") || !alternatives.empty();
    endpoint.scopes = stringsOf(member(operation, "x-scopes"));
    for (std::size_t i = 0; i < std::min(alternatives.size(), mostAlternatives); ++i) {
        endpoint.needsKey = endpoint.needsKey && !alternatives[i].empty();
        if (!endpoint.scopes.empty() || alternatives[i].size() > mostAlternatives)
            continue;
        for (const Json& scopes : alternatives[i]) {
            if (scopes.is_array() && scopes.size() <= 100) {
                const auto named = stringsOf(scopes);
                endpoint.scopes.insert(endpoint.scopes.end(), named.begin(), named.end());
            }
        }
    }
}

} // namespace aik
