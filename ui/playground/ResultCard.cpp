#include "ui/playground/ResultCard.h"

#include "ui/models/Wording.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/CodeBlock.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/MarkdownView.h"

#include <QAbstractTextDocumentLayout>

namespace aik::ui {

ResultCard::ResultCard()
    : Card(tr("Result"))
    , m_view(new Segments("resultView", tr("Show the result as"), {tr("Formatted"), tr("Raw")}))
    , m_outcome(new Badge)
    , m_figures(new Label({}, TextStyle::Muted))
    , m_problem(new Notice("resultProblem"))
    , m_parts(column({}))
    , m_cut(
          new Label(tr("Only the start is shown. The Copy button above gives all of it."), TextStyle::Small))
{
    setObjectName("result");
    addToHeading(m_view);
    add(row({m_outcome, {m_figures, 1}, copyButton("copyResult", tr("Copy the whole reply"), [this] {
                 copyText(m_result.whole);
             })}));
    add(m_problem);
    add(m_cut);
    add(m_parts);
    connect(m_view, &Segments::chosen, this, &ResultCard::showParts);
}

void ResultCard::present(const Reply& reply, ResultParts parts, std::chrono::microseconds duration)
{
    const Status status = Wording::status(reply.outcome);
    m_outcome->setStatus(status);
    m_figures->setText(reply.status > 0
                           ? tr("Status %1, after %2").arg(reply.status).arg(Wording::duration(duration))
                           : tr("After %1").arg(Wording::duration(duration)));
    reply.problem ? m_problem->present(*reply.problem, status.tone) : m_problem->hide();
    m_result = std::move(parts);
    if (reply.outcome == Outcome::Cancelled)
        m_result.parts.clear();
    showParts();
    show();
}

void ResultCard::showParts()
{
    clearLayout(m_parts);
    const bool isRaw = m_view->current() == 1;
    m_cut->setVisible(isRaw ? m_result.whole.size() > ResultParts::mostShown : m_result.isCut);
    if (isRaw)
        return m_parts->addWidget(
            widgetFor({ResultParts::Part::Kind::Json, m_result.whole.left(ResultParts::mostShown)}));
    for (const ResultParts::Part& part : m_result.parts)
        m_parts->addWidget(widgetFor(part));
}

QWidget* ResultCard::widgetFor(const ResultParts::Part& part)
{
    constexpr int tallest = 440;
    if (part.kind == ResultParts::Part::Kind::Json) {
        auto* code = new CodeBlock("resultJson", tr("Result"), CodeBlock::Syntax::Json);
        code->setMaximumLines(22);
        code->setText(part.text);
        return code;
    }
    if (part.kind == ResultParts::Part::Kind::Image) {
        QPixmap pixmap = QPixmap::fromImage(part.image);
        pixmap.setDevicePixelRatio(
            std::max(1.0, double(std::max(pixmap.width(), pixmap.height())) / tallest));
        auto* picture = named(new QLabel, "resultImage", tr("The image in the result"));
        picture->setPixmap(pixmap);
        return picture;
    }
    auto* text = new MarkdownView("resultText", tr("Result"));
    connect(text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, text,
            [text](const QSizeF& size) { text->setFixedHeight(std::min(int(size.height()) + 8, +tallest)); });
    text->present(part.text);
    return text;
}

} // namespace aik::ui
