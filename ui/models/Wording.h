#pragma once

#include "admin/KeyAdmin.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"

#include <QCoreApplication>

namespace aik::ui {

/// How the window names the connector's values, in the user's language and locale.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(aik::ui::Wording)

public:
    /// The time alone for today; the year only where it is another.
    static QString moment(Timestamp time);
    static QString momentOrNever(const std::optional<Timestamp>& time);
    static QString exactMoment(Timestamp time);
    static QString day(Timestamp time);
    static QString duration(std::chrono::duration<double, std::milli> span);
    static QString count(std::int64_t number);
    static QString paragraph(const std::vector<Text>& sentences);

    static QString kind(const Source& source);
    static QString iconName(const Source& source);
    static QString location(const Source& source);
    static QString location(const KeyLocation& location);
    static QString access(Access access);
    static QString accessMeaning(Access access);
    static QString actor(const AuditRow& row);
    static QString via(Via via);

    static Status status(Outcome outcome);
    static Status status(Effect effect);
    static Status status(const KeyReport& key);

    /// With `anyText`, an entry without a value comes first.
    static QList<Option> serviceOptions(const Settings& settings, const QString& anyText = {});
    static QList<Option> serviceKeyOptions(const ServiceConfig& service);
};

} // namespace aik::ui
