#pragma once

#include "ui/models/RowsModel.h"
#include "ui/widgets/MarkdownView.h"
#include "ui/widgets/Table.h"

#include <QLineEdit>

namespace aik::ui {

/// The built-in manual, in a window of its own so that it can be read beside the page that it explains.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Opens the one that belongs to the window of `owner`, or brings it forward.
    static void openFor(QWidget* owner);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct ManualPage {
        QString file;
        QString title;
        QString text;
    };

    explicit ManualWindow(QWidget* parent);
    void list();
    void showPage(const QString& file);
    void follow(const QUrl& link);

    QList<ManualPage> m_pages;
    QString m_shown;
    QLineEdit* m_search;
    RowsModel* m_rows;
    Table* m_table;
    MarkdownView* m_view;
};

} // namespace aik::ui
