#pragma once

#include "ui/widgets/Badge.h"

#include <QAbstractButton>

namespace aik::ui {

/// A large choice: an icon, a title and a sentence. Made checkable, it is one of a set.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    Tile(const QString& objectName, const QString& iconName, const QString& title,
         const QString& explanation);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace aik::ui
