#include "net/KeyPlacement.h"

#include "net/Upstream.h"

namespace aik {
namespace {

/// A query or a list of cookies, in which `name` has this value and no other.
std::string withPair(std::string_view pairs, const QByteArray& separator, const std::string& name,
                     const QByteArray& value)
{
    const QByteArray plainName = QByteArray::fromStdString(name);
    QByteArrayList kept;
    for (const QByteArray& pair : QByteArray(pairs.data(), std::ssize(pairs)).split(separator.front())) {
        if (const QByteArray plain = pair.trimmed();
            !plain.isEmpty() && QByteArray::fromPercentEncoding(plain.split('=').first()) != plainName)
            kept << plain;
    }
    kept << plainName.toPercentEncoding("$") + '=' + value;
    return kept.join(separator).toStdString();
}

} // namespace

Result<std::string> placeKey(HttpRequest& request, const KeyStyle& style, const Secret& key)
{
    if (style.place == KeyStyle::Place::Query) {
        const std::size_t mark = request.target.find('?');
        const std::string query = mark == std::string::npos ? "" : request.target.substr(mark + 1);
        request.target =
            request.target.substr(0, mark) + '?'
            + withPair(query, "&", style.name, QByteArray::fromStdString(key.reveal()).toPercentEncoding());
        return std::string();
    }
    const bool isCookie = style.place == KeyStyle::Place::Cookie;
    const std::string_view header = isCookie ? std::string_view("Cookie") : style.name;
    std::string line = std::string(header).append(": ");
    if (isCookie)
        line += withPair(findHeader(request.headers, header).value_or(""), "; ", style.name,
                         QByteArray::fromStdString(key.reveal()));
    else
        line.append(style.prefix).append(key.reveal());
    if (!isHttpToken(header) || isFramingHeader(header) || !isHeaderValue(line))
        return Error{"request_malformed", Text::tr("The key cannot be sent in the header %1.").arg(header)};
    std::erase_if(request.headers, [&](const Header& each) { return equalsIgnoringCase(each.name, header); });
    return line;
}

} // namespace aik
