#include "ui/pages/connect/ExamplesCard.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/Segments.h"

#include <QDir>

namespace aik::ui {

ExamplesCard::ExamplesCard(const AiApp& app)
    : Card(app.hasConfigFile() ? tr("Or paste it yourself") : tr("Address and examples"),
           tr("The text holds an access key for this app. Keep it out of files that you share."))
    , m_show(button("showExamples", app.hasConfigFile() ? tr("Show the snippet") : tr("Show them"),
                    app.hasConfigFile() ? ButtonKind::Normal : ButtonKind::Primary))
    , m_shown(column({}, 12))
{
    addToHeading(m_show);
    add(m_shown);
    connect(m_show, &QPushButton::clicked, this, &ExamplesCard::wanted);
}

void ExamplesCard::present(const Connection& connection)
{
    clearLayout(m_shown);
    auto* code = new CodeBlock("snippet", tr("Text to paste"));
    const auto showExample = [code, connection](int index) {
        code->setText(toQString(connection.examples.at(index).text), connection.key.secret);
    };
    if (connection.key.notKept) {
        auto* onlyOnce = new Notice("onlyOnce");
        m_shown->addWidget(onlyOnce);
        onlyOnce->present(Tone::Warning, tr("Copy it now: this key is shown only once."),
                          connection.key.notKept->summary.translated());
    }
    if (connection.examples.size() > 1) {
        QStringList titles;
        for (const Example& example : connection.examples)
            titles << example.title.translated();
        auto* kinds = new Segments("example", tr("Example"), titles);
        kinds->setCurrent(0);
        connect(kinds, &Segments::chosen, code, showExample);
        m_shown->addWidget(boxed(row({kinds, Item::spring()})));
    } else {
        m_shown->addWidget(
            (new Label(tr("It goes into %1").arg(QDir::toNativeSeparators(connection.file))))->selectable());
    }
    m_shown->addWidget(code);
    showExample(0);
    m_show->hide();
}

void ExamplesCard::forget()
{
    clearLayout(m_shown);
    m_show->show();
}

} // namespace aik::ui
