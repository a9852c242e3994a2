#pragma once

#include "ui/backend/AuditFeed.h"
#include "ui/pages/activity/AuditDetails.h"
#include "ui/pages/activity/AuditFilterBar.h"
#include "ui/widgets/DetailPane.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Table.h"

namespace aik::ui {

class ActivityPage : public Page {
    Q_OBJECT

public:
    explicit ActivityPage(Backend& backend);

    /// A service's name or a grant's id.
    void showSubject(const QString& subject) override;

protected:
    void refresh() override;

private:
    void reload();
    void followRows();
    void explainList();
    void showRow(const QString& id);

    Backend& m_backend;
    AuditFeed* m_feed;
    AuditFilterBar* m_filters;
    QPushButton* m_pause;
    Table* m_table;
    AuditDetails* m_details;
    DetailPane* m_pane;
    Label* m_footnote;
    QString m_shownRow;
};

} // namespace aik::ui
