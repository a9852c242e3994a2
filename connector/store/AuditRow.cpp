#include "store/AuditRow.h"

#include "base/Json.h"

namespace aik {
namespace {

std::string maskedAndBounded(std::string_view original, std::span<const Secret> known, std::size_t bytes)
{
    std::string text(utf8Prefix(original, bytes + limits::secret));
    maskSecrets(text, known);
    return text.size() <= bytes ? text : std::string(utf8Prefix(text, bytes)).append(cutMark);
}

} // namespace

std::string AuditRow::durationInMs() const
{
    return std::to_string(duration.count() / 1000) + '.'
           + std::to_string(1000 + duration.count() % 1000).substr(1);
}

void AuditRow::setArguments(const Json& value, std::span<const Secret> known)
{
    RedactedJson redacted = redactJson(value, known);
    arguments = std::move(redacted.text);
    argumentsMasked = redacted.masked;
    argumentsCut = redacted.cut;
}

void AuditRow::setProblem(const Error& problem, std::span<const Secret> known)
{
    code = problem.code;
    reason = maskedAndBounded(problem.summary.english(), known, 400);
}

std::string auditableName(std::string_view name, std::span<const Secret> known)
{
    return maskedAndBounded(name, known, 128);
}

void appendAuditJson(std::string& out, const AuditRow& row)
{
    const auto add = [&out](std::string_view name, std::string_view valueJson) {
        out.append(",\"").append(name).append("\":").append(valueJson);
    };
    const auto addText = [&add](std::string_view name, std::string_view text) {
        add(name, text.empty() ? "null" : quoteJson(text));
    };
    out.append("{\"id\":").append(std::to_string(row.id));
    addText("time", isoTime(row.time));
    addText("actor", row.actor);
    addText("client", row.client);
    addText("service", row.service);
    addText("action", row.action);
    addText("tool", row.tool);
    add("arguments", row.arguments);
    add("argumentsMasked", row.argumentsMasked ? "true" : "false");
    add("argumentsCut", row.argumentsCut ? "true" : "false");
    addText("outcome", nameOf(row.outcome));
    add("status", row.status == 0 ? "null" : std::to_string(row.status));
    add("durationMs", row.durationInMs());
    addText("via", nameOf(row.via));
    addText("code", row.code);
    addText("reason", row.reason);
    add("count", std::to_string(row.count));
    out += '}';
}

void ServiceHealth::setError(const Error& error)
{
    lastError = now();
    errorCode = error.code;
    errorText = error.summary.english();
}

} // namespace aik
