#pragma once

#include "store/AuditRow.h"
#include "ui/models/RowsModel.h"

#include <deque>

namespace aik::ui {

/// A window onto the audit, newest first. It never holds more than `capacity` rows.
class AuditModel : public CellModel {
    Q_OBJECT

public:
    static constexpr int capacity = 5000;

    explicit AuditModel(QObject* parent);

    void reset(const std::vector<AuditRow>& rows);
    /// `rows` are all there are with an id above `afterId`. They may repeat held rows, whose outcome or
    /// count may have changed.
    void renew(const std::vector<AuditRow>& rows, std::int64_t afterId);
    void appendOlder(const std::vector<AuditRow>& rows);

    const std::deque<AuditRow>& rows() const { return m_rows; }
    const AuditRow* find(const QString& id) const;

    Cell cell(int row, int column) const override;
    QString idOf(int row) const override { return QString::number(m_rows[row].id); }
    int rowCount(const QModelIndex& parent = {}) const override;

private:
    std::deque<AuditRow> m_rows;
};

} // namespace aik::ui
