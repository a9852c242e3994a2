#pragma once

#include "ui/theme/Theme.h"

#include <QBoxLayout>

namespace aik::ui {

/// Something to put in a row or column.
struct Item {
    Item(QWidget* shown, int share = 0, Qt::Alignment where = {})
        : widget(shown)
        , stretch(share)
        , alignment(where)
    {
    }
    Item(QLayout* nested, int share = 0)
        : layout(nested)
        , stretch(share)
    {
    }
    /// Takes the room that is left over.
    static Item spring() { return {static_cast<QWidget*>(nullptr), 1}; }

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
    Qt::Alignment alignment;
};

/// Layouts without margins.
QHBoxLayout* row(std::initializer_list<Item> items, int spacing = metrics::gap);
QVBoxLayout* column(std::initializer_list<Item> items, int spacing = metrics::gap);
/// A row that wraps, for buttons and badges whose words may be long.
QLayout* flow(std::initializer_list<QWidget*> widgets, int spacing = metrics::gap);

/// A widget that only holds `layout`, so that its parts can be shown and hidden together.
QWidget* boxed(QLayout* layout);
/// `content` in a frameless area that scrolls up and down.
QWidget* scrolling(QWidget* content);
/// Removes all that is in `layout`. Widgets are deleted later, so one of them may be the caller.
void clearLayout(QLayout* layout);

} // namespace aik::ui
