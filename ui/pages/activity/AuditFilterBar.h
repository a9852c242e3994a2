#pragma once

#include "store/AuditRow.h"
#include "store/Settings.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace aik::ui {

/// A search field, and a panel with the audit's other filters.
class AuditFilterBar : public QWidget {
    Q_OBJECT

public:
    AuditFilterBar();

    AuditFilter filter() const;
    bool isFiltering() const;
    /// Offers the keys and services of `settings`.
    void offer(const Settings& settings);
    void clear();
    /// `subject` is a service's name or a grant's id.
    void narrowTo(const QString& subject);

signals:
    void changed();

private:
    int panelFilterCount() const;
    void announce();

    QLineEdit* m_search;
    QPushButton* m_toggle;
    QComboBox* m_key;
    QComboBox* m_service;
    QComboBox* m_outcome;
    QComboBox* m_period;
    QLineEdit* m_tool;
    QLineEdit* m_action;
    QDateTimeEdit* m_from;
    QDateTimeEdit* m_to;
    QWidget* m_range;
    QTimer m_typing;
};

} // namespace aik::ui
