#include "base/Time.h"

#include "base/Strings.h"

#include <QRegularExpression>
#include <QTimeZone>

#include <array>
#include <cstdio>

namespace aik {

Timestamp now()
{
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

QDateTime toDateTime(Timestamp time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

std::string isoTime(Timestamp time)
{
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    std::array<char, 96> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02uT%02d:%02d:%02d.%03dZ", int(date.year()),
                  unsigned(date.month()), unsigned(date.day()), int(clock.hours().count()),
                  int(clock.minutes().count()), int(clock.seconds().count()),
                  int(clock.subseconds().count()));
    return text.data();
}

Result<std::chrono::seconds> parseSpan(std::string_view text)
{
    static const QRegularExpression shape(R"(^([1-9]\d{0,4})\s*([smhdw])$)");
    const auto match = shape.match(toQString(trimmed(text)).toLower());
    if (!match.hasMatch())
        return Error{"span_invalid", Text::tr("“%1” is not a length of time.").arg(text),
                     Text::tr("Give a number and s, m, h, d or w, such as 30d.")};
    constexpr std::array<qint64, 5> unitSeconds{1, 60, 3600, 86400, 7 * 86400};
    return std::chrono::seconds(match.captured(1).toLongLong()
                                * unitSeconds.at(QStringView(u"smhdw").indexOf(match.captured(2))));
}

Result<Timestamp> parseTime(std::string_view text)
{
    QDateTime time = QDateTime::fromString(toQString(trimmed(text)).toUpper(), Qt::ISODateWithMs);
    if (!time.isValid())
        return Error{"time_invalid", Text::tr("“%1” is not a date.").arg(text),
                     Text::tr("Write it like 2027-01-31 or 2027-01-31T09:00:00Z.")};
    if (time.timeSpec() == Qt::LocalTime)
        time.setTimeZone(QTimeZone::utc());
    return Timestamp(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

} // namespace aik
