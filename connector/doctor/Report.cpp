#include "doctor/Report.h"

#include "base/Origin.h"
#include "base/Redaction.h"
#include "base/Version.h"

#include <QDir>
#include <QSysInfo>

namespace aik {
namespace {

constexpr int reportedErrors = 20;

void reportChecks(std::vector<std::string>& lines, const Diagnosis& diagnosis)
{
    lines.emplace_back("\nChecks");
    for (const Check& check : diagnosis.checks) {
        if (check.finding.code == "not_needed")
            continue;
        // What went wrong in a real call may quote where that call led.
        const std::string words =
            check.finding.code == "last_call_failed" ? check.finding.detail : check.finding.summary.english();
        lines.push_back(joined({std::string(nameOf(check.status)), std::string(nameOf(check.stage)),
                                check.service.empty() ? "-" : check.service, check.finding.code,
                                check.duration ? textOf(*check.duration).english() : "-", words},
                               " | "));
    }
}

void reportServices(std::vector<std::string>& lines, Workspace& workspace)
{
    const auto settings = workspace.settings().current();
    if (!settings)
        return;
    const auto health = workspace.audit().health();
    lines.emplace_back("\nServices");
    for (const ServiceConfig& service : (*settings)->services) {
        const QUrl address = addressOf(service.definition.source);
        lines.push_back(service.name() + ": " + std::string(kindOf(service.definition.source))
                        + (address.isEmpty() ? "" : " at " + originOf(address)));
        for (const ServiceKey& key : service.keys)
            lines.push_back("  key " + key.label + " from " + std::string(nameOf(key.location.kind)));
        for (const ServiceHealth& seen : health ? *health : std::vector<ServiceHealth>()) {
            if (seen.service != service.name())
                continue;
            if (seen.lastSuccess)
                lines.push_back("  last success " + isoTime(*seen.lastSuccess));
            if (seen.lastError)
                lines.push_back("  last error " + isoTime(*seen.lastError) + ' ' + seen.errorCode);
            if (seen.quotaRemaining)
                lines.push_back("  quota left " + std::to_string(*seen.quotaRemaining));
        }
    }
}

/// A row's reason stays out as well, since it may quote an argument.
void reportErrors(std::vector<std::string>& lines, Workspace& workspace)
{
    std::vector<AuditRow> rows;
    for (const Outcome outcome : {Outcome::Error, Outcome::Denied, Outcome::Unknown}) {
        if (const auto found = workspace.audit().list({.outcome = outcome}, reportedErrors))
            rows.insert(rows.end(), found->begin(), found->end());
    }
    std::ranges::sort(rows, std::greater(), &AuditRow::id);
    rows.resize(std::min<std::size_t>(rows.size(), reportedErrors));
    lines.emplace_back(rows.empty() ? "\nNo recent errors" : "\nRecent errors");
    for (const AuditRow& row : rows)
        lines.push_back(joined({isoTime(row.time), std::string(nameOf(row.outcome)), row.service, row.action,
                                row.tool, std::to_string(row.status), row.code, row.client},
                               " | "));
}

} // namespace

std::string reportOf(const Diagnosis& diagnosis, Workspace* workspace)
{
    std::vector<std::string> lines{
        std::string(productName) + ' ' + productVersion + ", checked " + isoTime(diagnosis.time),
        QSysInfo::prettyProductName().toStdString() + ", " + QSysInfo::currentCpuArchitecture().toStdString()
            + ", Qt " + qVersion()};
    reportChecks(lines, diagnosis);
    if (workspace != nullptr) {
        reportServices(lines, *workspace);
        reportErrors(lines, *workspace);
    }
    const QString home = QDir::toNativeSeparators(QDir::homePath() + '/');
    QString text = toQString(joined(lines, "\n") + '\n');
    if (!QDir::home().isRoot())
        text.replace(home, QDir::toNativeSeparators("~/"));
    std::string report = text.toStdString();
    maskSecrets(report, workspace != nullptr ? workspace->serviceKeys().known() : std::vector<Secret>());
    return report;
}

} // namespace aik
