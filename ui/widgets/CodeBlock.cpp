#include "ui/widgets/CodeBlock.h"

#include "base/Strings.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Clipboard.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/SecretField.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QSyntaxHighlighter>
#include <QTextDocumentFragment>

namespace aik::ui {
namespace {

class CodeColoring : public QSyntaxHighlighter {
public:
    CodeColoring(QTextDocument* document, CodeBlock::Syntax syntax)
        : QSyntaxHighlighter(document)
        , m_syntax(syntax)
    {
    }

protected:
    void highlightBlock(const QString& line) override
    {
        const Colors& colors = Colors::current();
        if (m_syntax == CodeBlock::Syntax::Json) {
            if (const auto end = line.indexOf("\": "); end > 0)
                setFormat(0, int(end) + 1, colors.accentText);
        } else if (line.startsWith('+') || line.startsWith('-')) {
            setFormat(0, int(line.size()), line.startsWith('+') ? colors.good : colors.error);
        }
    }

private:
    CodeBlock::Syntax m_syntax;
};

} // namespace

CodeBlock::CodeBlock(const QString& objectName, const QString& accessibleName, Syntax syntax, QWidget* parent)
    : QWidget(parent)
    , m_view(named(new QPlainTextEdit, objectName + "Text", accessibleName))
    , m_reveal(revealButton(objectName + "Reveal"))
    , m_position(new Label({}, TextStyle::Strong))
    , m_previous(button(objectName + "Previous", tr("Previous")))
    , m_next(button(objectName + "Next", tr("Next")))
    , m_pager(boxed(row({{m_position, 1}, m_previous, m_next})))
{
    setObjectName(objectName);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_view->setReadOnly(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_view->setTabChangesFocus(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFont(fontFor(TextStyle::Code));
    m_view->setContextMenuPolicy(Qt::NoContextMenu);
    m_view->document()->setDocumentMargin(8);
    m_view->viewport()->setAutoFillBackground(false);
    m_view->installEventFilter(this);
    if (syntax != Syntax::Plain)
        new CodeColoring(m_view->document(), syntax);

    QPushButton* copyAll = copyButton(objectName + "Copy", tr("Copy"), [this] { copy(m_text); });
    setLayout(
        column({row({{m_view, 1}, {m_reveal, 0, Qt::AlignTop}, {copyAll, 0, Qt::AlignTop}}, 0), m_pager}, 0));
    m_pager->layout()->setContentsMargins(8, 4, 4, 4);
    connect(m_previous, &QPushButton::clicked, this, [this] { showPart(m_part - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { showPart(m_part + 1); });
    layout()->setContentsMargins(4, 4, 4, 4);
    connect(m_reveal, &QPushButton::toggled, this, &CodeBlock::showText);
    connect(m_view->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &CodeBlock::fitHeight, Qt::QueuedConnection);
    setText({});
}

void CodeBlock::setText(const QString& text, const Secret& secret)
{
    m_text = text;
    m_secret = toQString(secret.reveal());
    m_reveal->setVisible(!m_secret.isEmpty() && text.contains(m_secret));
    m_reveal->setChecked(false);
    showText();
}

void CodeBlock::setMaximumLines(int lines)
{
    m_maximumLines = lines;
    fitHeight();
}

void CodeBlock::showText()
{
    const bool isMasked = !m_secret.isEmpty() && !m_reveal->isChecked();
    m_shown = isMasked ? QString(m_text).replace(m_secret, QString(16, QChar(0x2022))) : m_text;
    if (m_shown.endsWith('\n'))
        m_shown.chop(1);
    showPart(0);
}

void CodeBlock::showPart(qsizetype part)
{
    constexpr qsizetype partSize = 10000;
    const auto startOf = [this](qsizetype index) {
        const qsizetype at = std::min(index * partSize, m_shown.size());
        return at < m_shown.size() && m_shown.at(at).isLowSurrogate() ? at + 1 : at;
    };
    const qsizetype parts = (m_shown.size() + partSize - 1) / partSize;
    m_part = part;
    m_view->setPlainText(m_shown.sliced(startOf(part), startOf(part + 1) - startOf(part)));
    m_position->setText(tr("Part %L1 of %L2").arg(part + 1).arg(parts));
    m_previous->setEnabled(part > 0);
    m_next->setEnabled(part + 1 < parts);
    m_pager->setVisible(parts > 1);
    fitHeight();
}

void CodeBlock::fitHeight()
{
    // A plain text layout gives its height in lines.
    const int lines = std::clamp(int(m_view->document()->size().height()), 1, m_maximumLines);
    const int lineHeight = int(std::ceil(QFontMetricsF(m_view->font()).lineSpacing()));
    m_view->setFixedHeight(lines * lineHeight + 18);
}

void CodeBlock::copy(const QString& text) const
{
    m_reveal->isHidden() ? copyText(text) : copySecret(text);
}

void CodeBlock::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), metrics::controlRadius, Colors::current().sunken, Colors::current().border);
    if (m_view->hasFocus())
        paintFocusRing(painter, rect(), metrics::controlRadius);
}

void CodeBlock::hideEvent(QHideEvent*)
{
    m_reveal->setChecked(false);
}

bool CodeBlock::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy)) {
        const QString selected = m_view->textCursor().selection().toPlainText();
        copy(selected.isEmpty() || selected == m_view->toPlainText() ? m_text : selected);
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    if (auto* coloring = event->type() == QEvent::PaletteChange
                             ? m_view->document()->findChild<QSyntaxHighlighter*>()
                             : nullptr)
        coloring->rehighlight();
    return false;
}

} // namespace aik::ui
