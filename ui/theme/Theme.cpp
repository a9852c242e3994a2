#include "ui/theme/Theme.h"

#include "ui/theme/Colors.h"
#include "ui/theme/Style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolTip>

static void loadIcons()
{
    Q_INIT_RESOURCE(icons);
}

namespace aik::ui {
namespace {

/// QIcon reads SVG only through a plugin, which some systems install apart from the library.
QIcon appIcon()
{
    QSvgRenderer drawing(QStringLiteral(":/icons/app.svg"));
    QIcon sizes;
    for (const int size : {16, 24, 32, 48, 64, 128, 256}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        sizes.addPixmap(picture);
    }
    return sizes;
}

} // namespace

QFont fontFor(TextStyle style)
{
    QFont font = QApplication::font();
    const qreal size = font.pointSizeF();
    const auto set = [&](qreal scale, QFont::Weight weight) {
        font.setPointSizeF(size * scale);
        font.setWeight(weight);
    };
    switch (style) {
    case TextStyle::Body:
    case TextStyle::Muted:
        break;
    case TextStyle::Small:
        set(0.92, QFont::Normal);
        break;
    case TextStyle::Strong:
        set(1, QFont::DemiBold);
        break;
    case TextStyle::Heading:
        set(1.12, QFont::DemiBold);
        break;
    case TextStyle::Title:
        set(1.65, QFont::DemiBold);
        break;
    case TextStyle::Code:
        font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setStyleHint(QFont::Monospace);
        set(0.95, QFont::Normal);
        break;
    }
    return font;
}

void applyTheme(ThemeChoice choice)
{
    if (!qobject_cast<Style*>(QApplication::style())) {
        loadIcons();
        QApplication::setStyle(new Style);
        QApplication::setWindowIcon(appIcon());
    }
    const bool wantsDark = choice == ThemeChoice::System
                               ? static_cast<Style*>(QApplication::style())->systemIsDark()
                               : choice == ThemeChoice::Dark;
    const QPalette palette = (wantsDark ? Colors::dark() : Colors::light()).palette();
    if (palette == QApplication::palette())
        return;
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace aik::ui
