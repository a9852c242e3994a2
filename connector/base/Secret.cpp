#include "base/Secret.h"

#include "base/Limits.h"
#include "base/Redaction.h"
#include "base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace aik {

Result<Secret> Secret::fromPasted(std::string_view text)
{
    if (text.size() > limits::secret)
        return Error{"key_malformed", Text::tr("The key is longer than the limit of 16 KiB."),
                     Text::tr("Paste the key alone.")};
    static const QRegularExpression wrapping(
        R"(^(?:[\s\x{FEFF}\x{200B}"'`“”‘’]|authorization:|bearer\s)+|[\s\x{200B}"'`“”‘’]+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    std::string key = toQString(text).remove(wrapping).toStdString();
    if (key.empty())
        return Error{"key_empty", Text::tr("The key is empty."),
                     Text::tr("Paste the key that the service gave you.")};
    if (!std::all_of(key.begin(), key.end(), [](char c) { return c > ' ' && c < '\x7f'; }))
        return Error{"key_malformed",
                     Text::tr("The key holds a space, a line break or a character that keys do not have."),
                     Text::tr("Give the key alone, on one line, as plain UTF-8 text.")};
    return Secret(std::move(key));
}

bool Secret::matches(std::string_view candidate) const
{
    if (candidate.size() != m_value.size())
        return false;
    unsigned difference = 0;
    for (std::size_t i = 0; i < candidate.size(); ++i)
        difference |= static_cast<unsigned char>(candidate[i] ^ m_value[i]);
    return difference == 0;
}

std::string Secret::fingerprint() const
{
    constexpr std::size_t shown = 4;
    const std::string_view prefix = knownKeyPrefix(m_value);
    const bool isLong = m_value.size() >= prefix.size() + leastHidden + shown;
    return std::string(prefix).append(gap) + (isLong ? m_value.substr(m_value.size() - shown) : "");
}

} // namespace aik
