#pragma once

#include <QString>

#include <string_view>

namespace aik::ui {

/// Valid JSON with one member to a line. Only white space changes, so numbers keep their digits and members
/// their order. Characters that would hide or reorder text on screen are shown as their escapes.
QString indentedJson(std::string_view json);

/// The lines of `after` and `before`, each marked with "+", "-" or a space. Long unchanged runs are left out.
QString lineDiff(const QString& before, const QString& after);

} // namespace aik::ui
