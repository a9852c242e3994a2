#pragma once

#include "base/Secret.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace aik::ui {

/// Read-only text in a fixed font, with a Copy button. It is as tall as its text, up to a limit. Its parts
/// are named `<objectName>Text`, `…Reveal` and `…Copy`.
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
    void fitHeight();
    void copy(const QString& text) const;

    QString m_text;
    QString m_secret;
    int m_maximumLines = 16;
    QPlainTextEdit* m_view;
    QPushButton* m_reveal;
};

} // namespace aik::ui
