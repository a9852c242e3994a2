#pragma once

#include "ui/theme/Colors.h"

#include <QIcon>
#include <QPainter>

namespace aik::ui {

/// One of resources/icons, by its name. Painted directly it takes the painter's pen colour; as a pixmap, the
/// theme's muted colour.
QIcon icon(const QString& name);
void paintIcon(QPainter& painter, const QRect& box, const QString& name, const QColor& color);
QString iconNameOf(Tone tone);

/// A rounded box whose one-pixel border lies inside `box`. An invalid colour is left out.
void paintBox(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill,
              const QColor& border = {});
void paintFocusRing(QPainter& painter, const QRectF& box, qreal radius);

/// A pill with an icon and words. An empty `iconName` is the tone's own.
QSize badgeSize(const QString& text);
void paintBadge(QPainter& painter, const QRect& box, Tone tone, const QString& text,
                const QString& iconName = {});

} // namespace aik::ui
