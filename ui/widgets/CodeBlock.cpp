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
    setLayout(row({{m_view, 1}, {m_reveal, 0, Qt::AlignTop}, {copyAll, 0, Qt::AlignTop}}, 0));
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
    m_view->setPlainText(isMasked ? QString(m_text).replace(m_secret, QString(16, QChar(0x2022))) : m_text);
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
