#include "base/Json.h"

#include "base/JsonScan.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace aik {
namespace {

bool nestsDeeperThan(std::string_view text, int maxDepth)
{
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"')
            i = endOfJsonString(text, i) - 1;
        else if (c == ']' || c == '}')
            --depth;
        else if ((c == '[' || c == '{') && ++depth > maxDepth)
            return true;
    }
    return false;
}

Error invalidJsonAt(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const auto line = std::count(before.begin(), before.end(), '\n') + 1;
    const auto column = before.size() - (before.rfind('\n') + 1) + 1;
    return {"json_invalid",
            Text::tr("This is not valid JSON: see line %1, column %2.").arg(line).arg(column)};
}

} // namespace

Result<Json> parseJson(std::string_view text, int maxDepth)
{
    if (nestsDeeperThan(text, maxDepth))
        return Error{"json_too_deep",
                     Text::tr("The JSON nests deeper than the limit of %1 levels.").arg(maxDepth)};
    // The library takes a NUL for the end of the input and would ignore what follows.
    if (const auto nul = text.find('\0'); nul != std::string_view::npos)
        return invalidJsonAt(text, nul);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        return invalidJsonAt(text, error.byte == 0 ? 0 : error.byte - 1);
    } catch (const Json::out_of_range&) {
        return Error{"json_invalid", Text::tr("The JSON holds a number that is too large.")};
    }
}

std::string dumpJson(const Json& value, int indent)
{
    // Most ids are such numbers, and the library's printer is costly to set up.
    if (value.is_number_unsigned())
        return std::to_string(value.get<std::uint64_t>());
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string quoteJson(std::string_view text)
{
    // The library decodes character by character. Results are quoted whole, so this is on every call's path.
    if (!QUtf8StringView(text.data(), std::ssize(text)).isValidUtf8())
        return dumpJson(Json(text));
    struct Spellings {
        std::array<std::array<char, 8>, 256> padded;
        std::array<std::uint8_t, 256> size;
    };
    static const auto spellings = [] {
        Spellings table{};
        for (std::size_t byte = 0; byte < table.size.size(); ++byte) {
            const std::string plain(1, char(byte));
            const std::string quoted = byte < 0x80 ? dumpJson(plain) : '"' + plain + '"';
            table.size[byte] = std::uint8_t(quoted.copy(table.padded[byte].data(), quoted.size() - 2, 1));
        }
        return table;
    }();
    // Each spelling is copied with its padding, which the next one overwrites: that takes no branch.
    const auto spell = [](char* out, unsigned char c) {
        std::memcpy(out, spellings.padded[c].data(), sizeof spellings.padded[c]);
        return out + spellings.size[c];
    };
    constexpr std::size_t pieceSize = 1024;
    std::array<char, pieceSize * sizeof spellings.padded[0]> buffer;
    std::string quoted;
    quoted.reserve(text.size() + text.size() / 4 + 2);
    quoted += '"';
    for (; !text.empty(); text.remove_prefix(std::min(pieceSize, text.size()))) {
        const std::string_view piece = text.substr(0, pieceSize);
        char* out = buffer.data();
        std::size_t i = 0;
        for (; i + 4 <= piece.size(); i += 4)
            out = spell(spell(spell(spell(out, piece[i]), piece[i + 1]), piece[i + 2]), piece[i + 3]);
        for (; i < piece.size(); ++i)
            out = spell(out, piece[i]);
        quoted.append(buffer.data(), std::size_t(out - buffer.data()));
    }
    quoted += '"';
    return quoted;
}

const Json& member(const Json& object, std::string_view key)
{
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

const std::string& stringMember(const Json& object, std::string_view key)
{
    static const std::string absent;
    const Json& value = member(object, key);
    return value.is_string() ? value.get_ref<const std::string&>() : absent;
}

} // namespace aik
