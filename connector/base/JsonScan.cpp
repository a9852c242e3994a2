#include "base/JsonScan.h"

#include "base/Strings.h"

namespace aik {

std::size_t plainJsonRun(std::string_view text)
{
    const auto endsRun = [](unsigned char c) { return int(c == '"') | int(c == '\\') | int(c < ' '); };
    constexpr std::size_t block = 16;
    for (std::size_t i = 0;;) {
        for (const std::size_t end = std::min(i + block, text.size()); i < end; ++i) {
            if (endsRun(text[i]) != 0)
                return i;
        }
        if (i == text.size())
            return i;
        // The run is a long one. A loop of fixed length with no exit is one that compilers vectorise.
        for (; i + block <= text.size(); i += block) {
            unsigned char found = 0;
            for (std::size_t k = 0; k < block; ++k)
                found |= static_cast<unsigned char>(endsRun(text[i + k]));
            if (found != 0)
                break;
        }
    }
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

void putJsonOnOneLine(std::string& text)
{
    for (const char lineBreak : {'\n', '\r'}) {
        for (auto at = text.find(lineBreak); at != std::string::npos; at = text.find(lineBreak, at + 1))
            text[at] = ' ';
    }
}

} // namespace aik
