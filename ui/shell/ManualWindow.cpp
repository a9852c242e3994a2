#include "ui/shell/ManualWindow.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

#include <QDesktopServices>
#include <QDir>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QResource>

namespace aik::ui {

void ManualWindow::openFor(QWidget* owner)
{
    auto* manual = owner->window()->findChild<ManualWindow*>();
    if (!manual)
        manual = new ManualWindow(owner->window());
    manual->show();
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window)
    , m_search(searchField("manualSearch", tr("Search the manual")))
    , m_rows(new RowsModel({{tr("Page")}}, this))
    , m_table(new Table("manualPages", tr("Pages"), m_rows, Table::Lines::One))
    , m_view(new MarkdownView("manualText", tr("Manual")))
{
    static const QRegularExpression frontMatter(R"(\A---\n.*?\n---\n)",
                                                QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression heading("^# (.+)$", QRegularExpression::MultilineOption);
    // What a user reads comes before what a developer does. Any other page follows these.
    const QStringList order{"getting-started", "desktop",   "ai-apps",        "keys",
                            "docs-services",   "rest-apis", "remote-servers", "audit",
                            "troubleshooting", "cli",       "security",       "protocol"};
    for (const QFileInfo& file : QDir(":/manual").entryInfoList({"*.md"}, QDir::Files, QDir::Name)) {
        const QString text = QString(QResource(file.filePath()).uncompressedData()).remove(frontMatter);
        m_pages.append({file.fileName(), heading.match(text).captured(1), text});
    }
    std::stable_sort(m_pages.begin(), m_pages.end(), [&](const ManualPage& left, const ManualPage& right) {
        const auto place = [&](const ManualPage& page) {
            return std::ranges::find(order, page.file.section('.', 0, 0));
        };
        return place(left) < place(right);
    });
    named(this, "manualWindow", tr("Manual"));
    setWindowTitle(tr("Manual"));
    QWidget* pages = boxed(column({m_search, {m_table, 1}}));
    pages->setFixedWidth(240);
    auto* sheet = new Card;
    sheet->add(m_view, 1);
    setLayout(row({pages, {sheet, 1}}, 16));
    layout()->setContentsMargins(QMargins() + 16);
    resize(parent->size().boundedTo({1000, 720}));
    m_table->emptyState()->present("search", tr("Nothing matches"), tr("No page holds all of these words."));
    list();

    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::list);
    connect(m_table, &Table::selected, this, &ManualWindow::showPage);
    connect(m_view, &MarkdownView::anchorClicked, this, &ManualWindow::follow);
    showPage(m_pages.first().file);
}

void ManualWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        close();
}

void ManualWindow::list()
{
    const QStringList words = m_search->text().simplified().split(' ');
    QList<RowsModel::Row> rows;
    for (const ManualPage& page : std::as_const(m_pages)) {
        if (std::ranges::all_of(
                words, [&](const QString& word) { return page.text.contains(word, Qt::CaseInsensitive); }))
            rows.append({page.file, {{page.title}}});
    }
    m_rows->setRows(rows);
}

void ManualWindow::showPage(const QString& file)
{
    const auto page = std::ranges::find(std::as_const(m_pages), file, &ManualPage::file);
    if (page == m_pages.cend() || std::exchange(m_shown, file) == file)
        return;
    m_view->present(page->text, MarkdownView::Images::LeftOut);
    m_view->find(m_search->text().simplified().section(' ', 0, 0));
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        if (m_rows->idOf(row) == file)
            m_table->view()->selectRow(row);
    }
}

void ManualWindow::follow(const QUrl& link)
{
    if (link.scheme() == "https") {
        QDesktopServices::openUrl(link);
        return;
    }
    showPage(link.fileName());
    m_view->scrollToHeading(link.fragment());
}

} // namespace aik::ui
