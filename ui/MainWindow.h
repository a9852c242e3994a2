#pragma once

#include "ui/backend/Backend.h"
#include "ui/widgets/Page.h"
#include "ui/widgets/Sidebar.h"

#include <QStackedWidget>

namespace aik::ui {

/// The sidebar and the pages. A page is built when it is first wanted.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Backend& backend);
    ~MainWindow() override;

    /// With a subject, forms that were open in that section are left and its page shows the subject.
    void showSection(Section section, const QString& subject = {});
    void bringForward();

    void rememberGeometry() const;

signals:
    /// The user has closed it where no tray could bring it back, and wants the app to end.
    void quitWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent* event) override;

private:
    Page* makePage(Section section);
    Page& firstPageOf(Section section);
    void showServer();

    Backend& m_backend;
    Sidebar* m_sidebar;
    QStackedWidget* m_sections;
    std::map<Section, QStackedWidget*> m_built;
};

} // namespace aik::ui
