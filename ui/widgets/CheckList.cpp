#include "ui/widgets/CheckList.h"

#include "base/Strings.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

CheckList::CheckList(const QString& objectName, const QString& accessibleName)
    : m_search(searchField(objectName + "Search", tr("Search")))
    , m_list(named(new QListWidget, objectName, accessibleName))
{
    QPushButton* all = button(objectName + "All", tr("Tick all"));
    QPushButton* none = button(objectName + "None", tr("Untick all"));
    m_bar = boxed(row({{m_search, 1}, all, none}));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFont(fontFor(TextStyle::Code));
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    QVBoxLayout* framed = column({m_list});
    framed->setContentsMargins(8, 4, 2, 4);
    setLayout(column({m_bar, framed}));

    connect(all, &QPushButton::clicked, this, [this] { tickShown(Qt::Checked); });
    connect(none, &QPushButton::clicked, this, [this] { tickShown(Qt::Unchecked); });
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int index = 0; index < m_list->count(); ++index)
            m_list->setRowHidden(index,
                                 !m_list->item(index)->text().contains(text.trimmed(), Qt::CaseInsensitive));
    });
}

void CheckList::setNames(const Names& all, const Names& unticked)
{
    constexpr int shownRows = 7;
    m_search->clear();
    m_list->clear();
    for (const std::string& name : all)
        (new QListWidgetItem(toQString(name), m_list))
            ->setCheckState(unticked.contains(name) ? Qt::Unchecked : Qt::Checked);
    m_bar->setVisible(m_list->count() > shownRows);
    m_list->setFixedHeight(std::min(m_list->count(), shownRows) * std::max(0, m_list->sizeHintForRow(0)));
}

CheckList::Names CheckList::names(Qt::CheckState state) const
{
    Names found;
    for (int index = 0; index < m_list->count(); ++index) {
        if (m_list->item(index)->checkState() == state)
            found.insert(m_list->item(index)->text().toStdString());
    }
    return found;
}

void CheckList::tickShown(Qt::CheckState state)
{
    for (int index = 0; index < m_list->count(); ++index) {
        if (!m_list->isRowHidden(index))
            m_list->item(index)->setCheckState(state);
    }
}

void CheckList::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, m_list->geometry().adjusted(-8, -4, 2, 4), metrics::controlRadius,
             Colors::current().surface, Colors::current().controlBorder);
}

} // namespace aik::ui
