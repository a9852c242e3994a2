#include "support/RandomJson.h"

#include <array>

namespace aik::test {

std::string randomText(QRandomGenerator& random)
{
    constexpr std::array pieces{"\"", "\\", "\\\\", "{",  "}", "[",  "]", ",",    ":",  " ",         "\n",
                                "\r", "\t", "\x01", "/*", "é", "日", "😀", "word", "//", "plain text"};
    std::string text;
    for (int count = random.bounded(10); count > 0; --count)
        text += pieces.at(random.bounded(int(pieces.size())));
    return text;
}

Json randomJson(QRandomGenerator& random, int depth)
{
    const int kind = random.bounded(depth > 0 ? 7 : 4);
    switch (kind) {
    case 0:
        return nullptr;
    case 1:
        return random.bounded(2) == 0;
    case 2:
        return qint64(random.generate64());
    case 3:
        return randomText(random);
    default:
        break;
    }
    Json container = kind == 4 ? Json::array() : Json::object();
    for (int count = random.bounded(5); count > 0; --count) {
        Json child = randomJson(random, depth - 1);
        if (container.is_array())
            container.push_back(std::move(child));
        else
            container[randomText(random)] = std::move(child);
    }
    return container;
}

} // namespace aik::test
