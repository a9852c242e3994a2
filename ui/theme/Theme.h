#pragma once

#include "store/Settings.h"

#include <QFont>

namespace aik::ui {

namespace metrics {
inline constexpr int pageMargin = 24;
inline constexpr int cardPadding = 16;
inline constexpr int gap = 8;
inline constexpr int radius = 8;
inline constexpr int controlRadius = 6;
inline constexpr int controlHeight = 32;
inline constexpr int rowHeight = 36;
inline constexpr int iconSize = 16;
} // namespace metrics

/// All are derived from the system's font.
enum class TextStyle { Body, Muted, Small, Strong, Heading, Title, Code };
QFont fontFor(TextStyle style);

/// Gives the application our style, icon and palette. Call it before the first widget is made, and again
/// when the choice changes.
void applyTheme(ThemeChoice choice);

} // namespace aik::ui
