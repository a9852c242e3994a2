#pragma once

#include "store/Workspace.h"

class QIODevice;

/// What the operator can do with the audit. Both can take seconds, so the window runs them on the pool.
namespace aik {

enum class ExportFormat { JsonLines, Csv };
template <>
inline constexpr auto enumNames<ExportFormat> = names("jsonl", "csv");

/// Hears the share done so far, from 0 to 1, and gives false to cancel.
using ExportProgress = std::function<bool(double share)>;

/// Writes the matching rows, oldest first, as they are read. Gives their number. Fails with
/// `export_unwritable` or `export_cancelled`.
Result<std::int64_t> exportAudit(AuditStore& audit, const AuditFilter& filter, ExportFormat format,
                                 QIODevice& out, const ExportProgress& progress = {});

/// The same into an owner-only file, which is replaced only by a whole export.
Result<std::int64_t> exportAudit(AuditStore& audit, const AuditFilter& filter, ExportFormat format,
                                 const QString& path, const ExportProgress& progress = {});

/// Deletes the rows from before that time, and then audits that where it can. Gives their number. Fails with
/// `prune_in_future`.
Result<std::int64_t> pruneAudit(Workspace& workspace, Timestamp before);

/// Prunes what is older than the retention setting, by whole days, if there is one and there are such rows.
Result<> applyRetention(Workspace& workspace);

} // namespace aik
