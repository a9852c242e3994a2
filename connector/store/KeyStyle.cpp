#include "store/KeyStyle.h"

#include "base/Redaction.h"

#include <QRegularExpression>

namespace aik {

Result<KeyStyle> KeyStyle::from(std::string_view pattern)
{
    static const QRegularExpression shape(
        R"(\A(?:\?(?<query>[\w.$\[\]-]{1,64}) ?= ?|cookie ?: ?(?<cookie>[\w.-]{1,64}) ?= ?)"
        R"(|(?!cookie ?:)(?<header>[\w.-]{1,64}) ?: ?(?<prefix>[\w =:-]{0,30}))\{key\}\z)",
        QRegularExpression::CaseInsensitiveOption);
    std::string text = toQString(pattern).simplified().toStdString();
    const QRegularExpressionMatch parts = shape.match(toQString(text));
    if (!parts.hasMatch() || maskSecrets(text))
        return Error{"key_style_invalid", Text::tr("That does not say how to send the key."),
                     Text::tr("Write it like “Authorization: Token {key}”, “?api_key={key}” or “Cookie: "
                              "session={key}”, with {key} as it stands and not the key itself.")};
    if (parts.hasCaptured(u"query"))
        return KeyStyle{Place::Query, parts.captured("query").toStdString(), {}};
    if (parts.hasCaptured(u"cookie"))
        return KeyStyle{Place::Cookie, parts.captured("cookie").toStdString(), {}};
    return KeyStyle{Place::Header, parts.captured("header").toStdString(),
                    parts.captured("prefix").toStdString()};
}

std::string KeyStyle::pattern() const
{
    if (place == Place::Header)
        return name + ": " + prefix + "{key}";
    return (place == Place::Query ? "?" : "Cookie: ") + name + "={key}";
}

} // namespace aik
