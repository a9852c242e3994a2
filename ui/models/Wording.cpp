#include "ui/models/Wording.h"

#include <QDir>
#include <QLocale>

namespace aik::ui {

QString Wording::moment(Timestamp time)
{
    const QDateTime local = toDateTime(time).toLocalTime();
    const QString clock = QLocale().toString(local.time(), QLocale::ShortFormat).section(':', 0, 1);
    return local.date() == QDate::currentDate() ? tr("Today, %1").arg(clock)
                                                : tr("%1, %2").arg(day(time), clock);
}

QString Wording::momentOrNever(const std::optional<Timestamp>& time)
{
    return time ? moment(*time) : tr("Never");
}

QString Wording::exactMoment(Timestamp time)
{
    return tr("%1, %2").arg(day(time), toDateTime(time).toLocalTime().toString("HH:mm:ss.zzz t"));
}

QString Wording::day(Timestamp time)
{
    const QDate date = toDateTime(time).toLocalTime().date();
    //: Date formats: d is the day, MMM the month's short name, yyyy the year.
    return QLocale().toString(date,
                              date.year() == QDate::currentDate().year() ? tr("d MMM") : tr("d MMM yyyy"));
}

QString Wording::duration(std::chrono::duration<double, std::milli> span)
{
    const double ms = span.count();
    if (ms >= 1000)
        return tr("%L1 s").arg(ms / 1000, 0, 'f', 1);
    return tr("%L1 ms").arg(ms, 0, 'f', ms < 10 && ms > 0 ? (ms < 0.1 ? 2 : 1) : 0);
}

QString Wording::count(std::int64_t number)
{
    return QLocale().toString(qlonglong(number));
}

QString Wording::paragraph(const std::vector<Text>& sentences)
{
    QStringList translated;
    for (const Text& sentence : sentences)
        translated << sentence.translated();
    return translated.join(' ');
}

QString Wording::kind(const Source& source)
{
    const std::array kinds{tr("Built-in manual"), tr("Folder"), tr("Docs site"), tr("REST API"),
                           tr("MCP server")};
    static_assert(kinds.size() == std::variant_size_v<Source>);
    return kinds.at(source.index());
}

QString Wording::iconName(const Source& source)
{
    constexpr std::array icons{"book", "folder", "globe", "api", "cloud"};
    static_assert(icons.size() == std::variant_size_v<Source>);
    return icons.at(source.index());
}

QString Wording::location(const Source& source)
{
    return std::holds_alternative<ManualSource>(source) ? tr("Comes with the app") : locationOf(source);
}

QString Wording::location(const KeyLocation& location)
{
    switch (location.kind) {
    case KeyLocation::Kind::Variable:
        return tr("The variable %1").arg(toQString(location.name));
    case KeyLocation::Kind::File:
        return tr("The file %1").arg(QDir::toNativeSeparators(toQString(location.name)));
    case KeyLocation::Kind::Keychain:
        break;
    }
    return tr("This computer's keychain");
}

QString Wording::access(Access access)
{
    return std::array{tr("Read only"), tr("Ask first"), tr("Full access")}.at(std::size_t(access));
}

QString Wording::accessMeaning(Access access)
{
    return std::array{tr("It can look things up, and can change nothing."),
                      tr("It can look things up. Each change waits for your approval in this window."),
                      tr("It can look things up and make changes without asking.")}
        .at(std::size_t(access));
}

QString Wording::actor(const AuditRow& row)
{
    if (row.actor == operatorActor)
        return tr("You");
    const QString actor = toQString(row.actor);
    return actor.contains(':') ? actor.section(':', 1) : actor;
}

QString Wording::via(Via via)
{
    return std::array{tr("An AI app"), tr("The command line"), tr("This window")}.at(std::size_t(via));
}

Status Wording::status(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Ok:
        return {Tone::Good, tr("OK")};
    case Outcome::Error:
        return {Tone::Error, tr("Failed")};
    case Outcome::Denied:
        return {Tone::Warning, tr("Refused"), "blocked"};
    case Outcome::Cancelled:
        return {Tone::Neutral, tr("Cancelled")};
    case Outcome::Unknown:
        break;
    }
    return {Tone::Warning, tr("Unknown"), "help"};
}

Status Wording::status(Effect effect)
{
    return effect == Effect::Read ? Status{Tone::Neutral, tr("Reads"), "eye"}
                                  : Status{Tone::Warning, tr("Writes"), "edit"};
}

Status Wording::status(const KeyReport& key)
{
    switch (key.state) {
    case Grant::State::Revoked:
        return {Tone::Neutral, tr("Revoked"), "blocked"};
    case Grant::State::Expired:
        return {Tone::Error, tr("Expired"), "clock"};
    case Grant::State::Active:
        break;
    }
    return key.expiresSoon ? Status{Tone::Warning, tr("Ends soon"), "clock"}
                           : Status{Tone::Good, tr("Active")};
}

QList<Option> Wording::serviceOptions(const Settings& settings, const QString& anyText)
{
    QList<Option> options;
    if (!anyText.isEmpty())
        options.append({anyText, {}});
    for (const ServiceConfig& service : settings.services)
        options.append({toQString(service.name()), toQString(service.name())});
    return options;
}

QList<Option> Wording::serviceKeyOptions(const ServiceConfig& service)
{
    QList<Option> options;
    for (const ServiceKey& key : service.keys)
        options.append({toQString(key.label), toQString(key.label)});
    return options;
}

} // namespace aik::ui
