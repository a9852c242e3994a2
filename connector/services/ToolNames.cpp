#include "services/ToolNames.h"

#include "base/Strings.h"

#include <QCryptographicHash>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace aik {
namespace {

std::string withLegalCharacters(std::string_view name)
{
    std::string legal;
    bool isReplacing = false;
    for (const char c : name) {
        const bool isLegal = isAsciiLetterOrDigit(c) || c == '_' || c == '-';
        if (isLegal || !isReplacing)
            legal += isLegal ? c : '_';
        isReplacing = !isLegal;
    }
    return legal.empty() ? "tool" : legal;
}

std::string withDigest(const std::string& legal, const std::string& identity, std::size_t longest)
{
    const QByteArray digest =
        QCryptographicHash::hash(QByteArray::fromStdString(identity), QCryptographicHash::Sha256);
    const std::string ending = "_" + digest.left(3).toHex().toStdString();
    return legal.substr(0, longest - ending.size()) + ending;
}

} // namespace

std::vector<std::string> toolNamesFor(std::string_view service, const std::vector<WantedName>& wanted)
{
    constexpr std::size_t room = 64 - std::string_view("mcp____").size();
    const std::size_t longest = room - std::min<std::size_t>(service.size(), 40);

    struct Claims {
        int all = 0;
        int exact = 0;
    };
    std::vector<std::string> names;
    std::unordered_map<std::string, Claims> claims;
    for (const WantedName& tool : wanted) {
        Claims& onName = claims[names.emplace_back(withLegalCharacters(tool.name))];
        ++onName.all;
        onName.exact += names.back() == tool.name ? 1 : 0;
    }

    std::unordered_set<std::string> taken;
    std::vector<std::size_t> toRename;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const Claims& onName = claims[names[i]];
        if (names[i].size() <= longest
            && (onName.all == 1 || (onName.exact == 1 && names[i] == wanted[i].name)))
            taken.insert(names[i]);
        else
            toRename.push_back(i);
    }
    std::unordered_map<std::string, int> tries;
    for (const std::size_t i : toRename) {
        const std::string identity = wanted[i].name + '\n' + wanted[i].identity + '\n';
        const std::string legal = std::move(names[i]);
        do {
            names[i] = withDigest(legal, identity + std::to_string(tries[identity]++), longest);
        } while (!taken.insert(names[i]).second);
    }
    return names;
}

} // namespace aik
