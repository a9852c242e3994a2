#pragma once

#include "base/EnumNames.h"
#include "base/Redaction.h"
#include "base/Time.h"

#include <cstdint>
#include <optional>
#include <string>

namespace aik {

/// `Unknown` is a write that was sent and whose end we did not see.
enum class Outcome { Ok, Error, Denied, Cancelled, Unknown };
template <>
inline constexpr auto enumNames<Outcome> = names("ok", "error", "denied", "cancelled", "unknown");

enum class Via { Mcp, Cli, Desktop };
template <>
inline constexpr auto enumNames<Via> = names("mcp", "cli", "desktop");

inline constexpr const char* operatorActor = "operator";

struct AuditRow {
    std::int64_t id = 0; ///< 0 until it is written.
    Timestamp time;
    std::string actor;
    std::string grantId; ///< Empty for the operator and for callers without a known key.
    std::string client;
    std::string service;
    std::string action;
    std::string tool;
    std::string arguments = "{}"; ///< JSON, from redactJson().
    bool argumentsMasked = false;
    bool argumentsCut = false;
    Outcome outcome = Outcome::Ok;
    int status = 0; ///< The HTTP status that the service gave, or that stands for our own answer; 0 for none.
    std::chrono::microseconds duration{};
    Via via = Via::Mcp;
    std::string code;       ///< Why it failed or was refused, as an Error's code.
    std::string reason;     ///< The same as an English sentence.
    std::int64_t count = 1; ///< How many like refusals the row stands for.

    /// As a decimal number.
    std::string durationInMs() const;

    /// These mask secrets, `known` ones and others, and bound the size.
    void setArguments(const Json& value, std::span<const Secret> known);
    void setProblem(const Error& problem, std::span<const Secret> known);
};

/// A name that came from outside, such as a client's or a tool's, made fit for a row.
std::string auditableName(std::string_view name, std::span<const Secret> known);

/// Appends the row as the JSON object that users and models get.
void appendAuditJson(std::string& out, const AuditRow& row);

/// Empty members match every row.
struct AuditFilter {
    std::optional<std::string> grantId;
    std::string actor;
    std::string service;
    std::string tool;
    std::string action;
    std::string actionPrefix;
    std::optional<Outcome> outcome;
    std::optional<Timestamp> since;
    std::optional<Timestamp> before;
    std::string text; ///< Each of its words must begin a word of the row.
    std::optional<std::int64_t> afterId;
    std::optional<std::int64_t> beforeId;
};

/// How a grant has been used. Pruning the audit leaves it alone.
struct GrantUsage {
    std::int64_t requests = 0;
    std::int64_t calls = 0; ///< The requests that have an audit row.
    Timestamp lastUsed;
    std::optional<Timestamp> lastCall;
    std::string client; ///< The name and version that the AI app last gave.
};

/// What real traffic has shown of a service, through one of its keys.
struct ServiceHealth {
    std::string service;
    std::string serviceKey;
    std::optional<Timestamp> lastSuccess;
    std::optional<Timestamp> lastError;
    std::string errorCode;
    std::string errorText;
    std::optional<std::int64_t> quotaRemaining;
    std::optional<std::int64_t> quotaLimit;

    /// As of now.
    void setError(const Error& error);
};

} // namespace aik
