#include "ui/widgets/MarkdownView.h"

#include "ui/theme/Colors.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Controls.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace aik::ui {
namespace {

void restyleBlock(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setNonBreakableLines(false);
        format.setLeftMargin(16);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(format.headingLevel() > 1 ? 20 : block.textList() ? 4 : 8);
        format.setBottomMargin(block.textList() ? 4 : 8);
    }
    cursor.setBlockFormat(format);
}

void restyleTable(QTextTable& table)
{
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellPadding(6);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int index = 0; index < table.rows() * table.columns(); ++index) {
        QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
        QTextTableCellFormat rule = cell.format().toTableCellFormat();
        rule.setBottomBorder(1);
        rule.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        rule.setBottomBorderBrush(Colors::current().controlBorder);
        cell.setFormat(rule);
    }
}

} // namespace

MarkdownView::MarkdownView(const QString& objectName, const QString& accessibleName)
{
    named(this, objectName, accessibleName);
    setOpenLinks(false);
    setFrameShape(NoFrame);
    setTabChangesFocus(true);
}

void MarkdownView::present(const QString& markdown, Images images)
{
    document()->setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QList<QTextCursor> pictures;
    QTextCharFormat code;
    code.setFont(fontFor(TextStyle::Code), QTextCharFormat::FontPropertiesSpecifiedOnly);
    QTextCursor editing(document());
    editing.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        restyleBlock(block);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCursor span(document());
            span.setPosition(block.position() + range.start);
            span.setPosition(span.position() + range.length, QTextCursor::KeepAnchor);
            if (range.format.isImageFormat())
                pictures << span;
            else if (range.format.fontFixedPitch())
                span.mergeCharFormat(code);
        }
    }
    for (QTextCursor& picture : pictures)
        picture.insertText(images == Images::Named ? tr("[image, not loaded]") : QString(), {});
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            restyleTable(*table);
    }
    editing.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void MarkdownView::scrollToHeading(const QString& anchor)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0
            && block.text().toLower().remove(punctuation).replace(' ', '-') == anchor)
            return verticalScrollBar()->setValue(
                int(document()->documentLayout()->blockBoundingRect(block).top()));
    }
}

QVariant MarkdownView::loadResource(int, const QUrl&)
{
    // Given nothing, Qt would go on to open the name as a file.
    QImage blank(1, 1, QImage::Format_ARGB32);
    blank.fill(Qt::transparent);
    return blank;
}

} // namespace aik::ui
