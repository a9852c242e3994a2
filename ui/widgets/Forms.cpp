#include "ui/widgets/Forms.h"

#include "ui/widgets/Layouts.h"

namespace aik::ui {

QWidget* field(const QString& caption, QWidget* control, const QString& hint)
{
    QVBoxLayout* layout = column({new Label(caption, TextStyle::Strong), control}, 6);
    if (!hint.isEmpty()) {
        layout->addWidget(new Label(hint, TextStyle::Small));
        control->setAccessibleDescription(hint);
    }
    layout->setAlignment(Qt::AlignTop);
    return boxed(layout);
}

QWidget* settingRow(const QString& title, const QString& explanation, QWidget* control)
{
    control->setAccessibleDescription(explanation);
    return boxed(
        row({{column({new Label(title, TextStyle::Strong), new Label(explanation, TextStyle::Muted)}, 4), 1},
             control},
            16));
}

QLayout* sectionHeading(const QString& title, const QString& explanation, QWidget* control)
{
    QHBoxLayout* layout = row(
        {{column({new Label(title, TextStyle::Heading), new Label(explanation, TextStyle::Muted)}, 4), 1}},
        16);
    if (control)
        layout->addWidget(control);
    return layout;
}

Facts::Facts(const QString& objectName, QWidget* parent)
    : QWidget(parent)
    , m_grid(new QGridLayout(this))
{
    setObjectName(objectName);
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(16);
    m_grid->setColumnStretch(1, 1);
}

void Facts::setFacts(const QList<Fact>& facts)
{
    while (m_rows.size() < facts.size()) {
        const int line = int(m_rows.size());
        const auto& [name, value] =
            m_rows.emplace_back(new Label({}, TextStyle::Muted), (new Label)->selectable());
        name->setWordWrap(false);
        m_grid->addWidget(name, line, 0, Qt::AlignTop);
        m_grid->addWidget(value, line, 1);
    }
    for (qsizetype line = 0; line < m_rows.size(); ++line) {
        const Fact fact = facts.value(line);
        m_rows[line].first->setTextOrHide(fact.value.isEmpty() ? QString() : fact.name);
        m_rows[line].first->setMinimumWidth(std::max(88, m_rows[line].first->sizeHint().width()));
        m_rows[line].second->setTextOrHide(fact.value);
    }
}

} // namespace aik::ui
