#include "base/JsonScan.h"

#include "base/ByteSearch.h"
#include "base/Strings.h"

namespace aik {

std::size_t plainJsonRun(std::string_view text)
{
    if (text.empty() || text.front() == '"')
        return 0;
    const auto isOdd = [](char c, char next) {
        return int(static_cast<unsigned char>(c) < ' ')
               | (int(c == '\\') & int(next != '"') & int(next != 'n'));
    };
    const std::size_t last = text.size() - 1;
    const std::size_t at = firstIndexWhere(0, last, [text, isOdd](std::size_t i) {
        return isOdd(text[i], text[i + 1]) | (int(text[i] != '\\') & int(text[i + 1] == '"'));
    });
    return isOdd(text[at], at < last ? text[at + 1] : '\0') != 0 ? at : at + 1;
}

std::size_t endOfJsonString(std::string_view text, std::size_t start)
{
    for (std::size_t i = start + 1; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        i += plainJsonRun(text.substr(i));
        if (i == text.size())
            break;
        if (text[i] == '"')
            return i + 1;
    }
    return text.size();
}

std::vector<std::string_view> jsonChildren(std::string_view container)
{
    std::vector<std::string_view> children;
    std::size_t start = 0;
    const auto endChildAt = [&](std::size_t end) {
        if (const auto child = trimmed(container.substr(start, end - start)); !child.empty())
            children.push_back(child);
        start = end + 1;
    };
    int depth = 0;
    for (std::size_t i = 0; i < container.size(); ++i) {
        const char c = container[i];
        if (c == '"') {
            i = endOfJsonString(container, i) - 1;
        } else if (c == '[' || c == '{') {
            if (++depth == 1)
                start = i + 1;
        } else if (c == ']' || c == '}') {
            if (--depth == 0)
                endChildAt(i);
        } else if ((c == ',' || c == ':') && depth == 1) {
            endChildAt(i);
        }
    }
    return children;
}

void putJsonOnOneLine(std::string& text, std::size_t start)
{
    for (const char lineBreak : {'\n', '\r'}) {
        for (auto at = text.find(lineBreak, start); at != std::string::npos;
             at = text.find(lineBreak, at + 1))
            text[at] = ' ';
    }
}

} // namespace aik
