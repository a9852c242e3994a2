#pragma once

#include "ui/theme/Colors.h"
#include "ui/theme/Theme.h"

#include <QLabel>

namespace aik::ui {

/// Always plain text. It wraps, and never forces its window wider.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextStyle style = TextStyle::Body, QWidget* parent = nullptr);

    /// One line that ends in "…" where it does not fit, with the whole text as its tooltip.
    Label* elided(Qt::TextElideMode mode = Qt::ElideRight);
    Label* selectable();
    /// Hides the label while there is no text.
    void setTextOrHide(const QString& text);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_elide = Qt::ElideNone;
};

/// `text` in a form that a tooltip shows as it is. Qt would take some text for markup.
QString plainToolTip(const QString& text);

} // namespace aik::ui
