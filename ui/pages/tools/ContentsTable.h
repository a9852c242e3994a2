#pragma once

#include "ui/backend/Backend.h"
#include "ui/playground/Errand.h"
#include "ui/widgets/Table.h"

namespace aik::ui {

/// A service's resources or prompts. Asking for them may use up a quota, so that waits until they are wanted.
class ContentsTable : public QWidget {
    Q_OBJECT

public:
    explicit ContentsTable(Backend& backend);

    /// `offer` is the service's.
    void present(const std::string& service, ContentKind kind, const Offer& offer, const QString& search);

signals:
    void opened(const aik::ui::Errand& errand);

private:
    void load();
    void list();
    QList<Cell> termsOf(const std::vector<std::string>& toolsBehind) const;

    Backend& m_backend;
    std::string m_service;
    ContentKind m_kind = ContentKind::Resource;
    Offer m_offer;
    QString m_search;
    std::vector<ContentEntry> m_entries;
    int m_loads = 0;
    RowsModel* m_rows;
    Table* m_table;
    Label* m_footnote;
};

} // namespace aik::ui
