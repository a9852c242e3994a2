#include "ui/theme/Painting.h"

#include "ui/theme/Theme.h"

#include <QIconEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace aik::ui {
namespace {

constexpr int badgeIconSize = 14;
constexpr int badgeTextStart = 24;
constexpr int badgeEndPadding = 9;

QPixmap tintedPixmap(const QString& name, const QSize& pixels, const QColor& color)
{
    const QString key = QStringLiteral("icon/%1/%2/%3").arg(name).arg(pixels.width()).arg(color.rgba());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(":/icons/" + name + ".svg").render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), color);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class TintingEngine : public QIconEngine {
public:
    explicit TintingEngine(QString name)
        : m_name(std::move(name))
    {
    }

    QIconEngine* clone() const override { return new TintingEngine(m_name); }
    void paint(QPainter* painter, const QRect& box, QIcon::Mode, QIcon::State) override
    {
        paintIcon(*painter, box, m_name, painter->pen().color());
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        return tintedPixmap(m_name, size, Colors::current().muted);
    }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString& name)
{
    return name.isEmpty() ? QIcon() : QIcon(new TintingEngine(name));
}

void paintIcon(QPainter& painter, const QRect& box, const QString& name, const QColor& color)
{
    painter.drawPixmap(box, tintedPixmap(name, box.size() * painter.device()->devicePixelRatio(), color));
}

QString iconNameOf(Tone tone)
{
    switch (tone) {
    case Tone::Accent:
        return "info";
    case Tone::Good:
        return "good";
    case Tone::Warning:
        return "warning";
    case Tone::Error:
        return "error";
    case Tone::Neutral:
        break;
    }
    return "idle";
}

void paintBox(QPainter& painter, const QRectF& box, qreal radius, const QColor& fill, const QColor& border)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(border.isValid() ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
    painter.restore();
}

void paintFocusRing(QPainter& painter, const QRectF& box, qreal radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Colors::current().accentText, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), radius - 0.5, radius - 0.5);
    painter.restore();
}

QSize badgeSize(const QString& text)
{
    const QFontMetrics font(fontFor(TextStyle::Small));
    return {badgeTextStart + font.horizontalAdvance(text) + 1 + badgeEndPadding,
            std::max(22, font.height() + 4)};
}

void paintBadge(QPainter& painter, const QRect& box, Tone tone, const QString& text, const QString& iconName)
{
    const Colors& colors = Colors::current();
    paintBox(painter, box, box.height() / 2.0, colors.tint(tone));
    paintIcon(painter,
              {box.x() + 6, box.y() + (box.height() - badgeIconSize) / 2, badgeIconSize, badgeIconSize},
              iconName.isEmpty() ? iconNameOf(tone) : iconName, colors.of(tone));
    const QRect words = box.adjusted(badgeTextStart, 0, -badgeEndPadding, 0);
    painter.save();
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(colors.of(tone));
    painter.drawText(words, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, words.width()));
    painter.restore();
}

} // namespace aik::ui
