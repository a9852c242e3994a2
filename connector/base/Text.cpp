#include "base/Text.h"

#include "base/Strings.h"

#include <QCoreApplication>

namespace aik {

Text Text::tr(const char* source)
{
    Text text;
    text.m_source = source;
    return text;
}

Text Text::verbatim(const QString& text)
{
    Text result;
    result.m_verbatim = text;
    return result;
}

Text Text::verbatim(std::string_view text)
{
    return verbatim(toQString(text));
}

Text Text::arg(Text value) const
{
    Text result = *this;
    result.m_arguments.push_back(std::move(value));
    return result;
}

QString Text::render(bool translate) const
{
    if (m_source == nullptr)
        return m_verbatim;
    const QString pattern =
        translate ? QCoreApplication::translate("Text", m_source) : QString::fromUtf8(m_source);
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(m_arguments)) {
            result += m_arguments[number - 1].render(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace aik
