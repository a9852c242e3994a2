#pragma once

#include <QColor>
#include <QPalette>

namespace aik::ui {

/// What a colour means. It always goes with an icon and words.
enum class Tone { Neutral, Accent, Good, Warning, Error };

/// Every colour of one theme.
struct Colors {
    QColor page;
    QColor sidebar;
    QColor surface; ///< Cards, fields and tables.
    QColor sunken;  ///< Code, and tracks of controls.
    QColor border;
    QColor controlBorder;
    QColor text;
    QColor muted;
    QColor accent;     ///< Behind white text.
    QColor accentText; ///< On a surface; also the focus ring.
    QColor good;
    QColor warning;
    QColor error;

    static const Colors& light();
    static const Colors& dark();
    /// Those of the application's palette. Ask when painting, so that a change of theme needs no more work.
    static const Colors& current();

    QColor of(Tone tone) const;
    /// A background on which of() stays readable.
    QColor tint(Tone tone) const;
    QColor hover(const QColor& background) const;
    QPalette palette() const;
};

/// `base` with `share` (0 to 1) of `other` in it.
QColor mixed(const QColor& base, const QColor& other, float share);
bool isDark(const QPalette& palette);

} // namespace aik::ui
