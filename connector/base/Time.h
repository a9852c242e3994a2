#pragma once

#include "base/Result.h"

#include <QDateTime>

#include <chrono>
#include <string>
#include <string_view>

namespace aik {

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

Timestamp now();
QDateTime toDateTime(Timestamp time);

/// In UTC: 2027-01-02T13:56:35.120Z
std::string isoTime(Timestamp time);

/// A span such as `30d`, `12h`, `15m`, `90s` or `2w`.
Result<std::chrono::seconds> parseSpan(std::string_view text);

/// An ISO 8601 date, or date and time. Without an offset it is UTC, like the times that we print.
Result<Timestamp> parseTime(std::string_view text);

} // namespace aik
