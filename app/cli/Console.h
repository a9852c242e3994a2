#pragma once

#include "base/Json.h"
#include "base/Time.h"

#include <optional>
#include <string>
#include <vector>

/// Results go to stdout and messages to stderr. Control characters in either, which a service could use to
/// drive the terminal, are replaced.
namespace aik::cli {

/// Ends the line where `text` does not.
void print(std::string_view text);
void printJson(const Json& value);
void printJsonText(const std::string& json);

using TableRow = std::vector<std::string>;
/// The first row is the heading. Without further rows, `whenEmpty` is said instead.
void printTable(const std::vector<TableRow>& rows, std::string_view whenEmpty);

/// Also masks whatever looks like a key.
void say(std::string_view message);
void say(const Error& error);

/// All of stdin; throws Failure past `limit` bytes.
std::string readStdin(std::size_t limit);

std::string shownPath(const QString& path);

/// For tables: UTC to the second, or a dash.
std::string shortTime(const std::optional<Timestamp>& time);
/// For JSON: ISO 8601, or null.
Json timeJson(const std::optional<Timestamp>& time);
/// For JSON: code, summary and fix, or null.
Json problemJson(const std::optional<Error>& problem);

} // namespace aik::cli
