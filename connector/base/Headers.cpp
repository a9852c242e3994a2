#include "base/Headers.h"

#include "base/ByteSearch.h"
#include "base/Strings.h"

#include <algorithm>

namespace aik {

std::optional<std::string_view> findHeader(const Headers& headers, std::string_view name)
{
    for (const Header& header : headers) {
        if (equalsIgnoringCase(header.name, name))
            return header.value;
    }
    return std::nullopt;
}

bool isHttpToken(std::string_view text)
{
    return !text.empty() && std::all_of(text.begin(), text.end(), [](char c) {
        return isAsciiLetterOrDigit(c) || c == '-'
               || std::string_view("!#$%&'*+.^_`|~").find(c) != std::string_view::npos;
    });
}

bool isHeaderValue(std::string_view text)
{
    return text.size() == firstIndexWhere(0, text.size(), [text](std::size_t i) {
               const auto c = static_cast<unsigned char>(text[i]);
               return (int(c < ' ') & int(c != '\t')) | int(c == 0x7F);
           });
}

std::string mediaTypeOf(std::string_view contentType)
{
    return lowerAscii(trimmed(contentType.substr(0, contentType.find(';'))));
}

} // namespace aik
