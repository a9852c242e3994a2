#pragma once

#include "base/Secret.h"
#include "ui/widgets/Label.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace aik::ui {

/// Read-only text in a fixed font, with a Copy button. It is as tall as its text, up to a limit. A long
/// text is shown in parts, since laying out all of it would stall the window. Its widgets are named
/// `<objectName>Text`, `…Reveal`, `…Copy`, `…Previous` and `…Next`.
class CodeBlock : public QWidget {
    Q_OBJECT

public:
    /// Diff colours the lines that start with + or -.
    enum class Syntax { Plain, Json, Diff };

    CodeBlock(const QString& objectName, const QString& accessibleName, Syntax syntax = Syntax::Plain,
              QWidget* parent = nullptr);

    /// Where `text` holds `secret`, that is masked until revealed, and the text is copied as a secret.
    void setText(const QString& text, const Secret& secret = {});
    const QString& text() const { return m_text; }
    void setMaximumLines(int lines);

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showText();
    void showPart(qsizetype part);
    void fitHeight();
    void copy(const QString& text) const;

    QString m_text;
    QString m_secret;
    QString m_shown; ///< The text, masked unless revealed.
    qsizetype m_part = 0;
    int m_maximumLines = 16;
    QPlainTextEdit* m_view;
    QPushButton* m_reveal;
    Label* m_position;
    QPushButton* m_previous;
    QPushButton* m_next;
    QWidget* m_pager;
};

} // namespace aik::ui
