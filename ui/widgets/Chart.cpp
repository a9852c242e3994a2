#include "ui/widgets/Chart.h"

#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Controls.h"

#include <QMouseEvent>
#include <QPainterPath>

namespace aik::ui {
namespace {

/// The least of 2, 4, 6, 10, 20… that is not below `value`, so that its half is round too.
double roundCeiling(double value)
{
    const double magnitude = std::pow(10, std::floor(std::log10(value)));
    for (const double step : {2, 4, 6}) {
        if (value <= step * magnitude)
            return step * magnitude;
    }
    return 10 * magnitude;
}

QPen penFor(const Chart::Series& series)
{
    return {Colors::current().of(series.tone), 1.8,
            series.shape == Chart::Shape::DashedLine ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap,
            Qt::RoundJoin};
}

QColor barColor(const Chart::Series& series)
{
    const Colors& colors = Colors::current();
    return series.tone == Tone::Accent ? mixed(colors.accent, colors.surface, 0.2F) : colors.of(series.tone);
}

} // namespace

Chart::Chart(const QString& objectName, const QString& accessibleName, std::function<QString(double)> format)
    : m_format(std::move(format))
{
    named(this, objectName, accessibleName);
    setFont(fontFor(TextStyle::Small));
    setFixedHeight(176);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

void Chart::setData(const QStringList& periods, const QList<Series>& series)
{
    m_periods = periods;
    m_series = series;
    double highest = 0;
    for (const Series& each : series) {
        for (const auto& value : each.values)
            highest = std::max(highest, value.value_or(0));
    }
    m_top = roundCeiling(highest > 0 ? highest : 1);
    mark(m_marked < periods.size() ? m_marked : -1);
}

QRectF Chart::plot() const
{
    const int line = fontMetrics().height();
    const int axis = std::max(fontMetrics().horizontalAdvance(m_format(m_top)),
                              fontMetrics().horizontalAdvance(m_format(m_top / 2)));
    return QRectF(rect()).adjusted(axis + 10, 2 * line + 4, -4, -line - 8);
}

QPointF Chart::point(qsizetype period, double value) const
{
    const QRectF box = plot();
    return {box.left() + box.width() * (double(period) + 0.5) / double(m_periods.size()),
            box.bottom() - box.height() * value / m_top};
}

QString Chart::legendOf(const Series& series) const
{
    const std::optional<double> value = series.values.value(m_marked);
    return value ? tr("%1: %2").arg(series.name, m_format(*value)) : series.name;
}

void Chart::mark(qsizetype period)
{
    m_marked = period;
    QStringList figures{m_periods.value(period)};
    for (const Series& each : std::as_const(m_series))
        figures << legendOf(each);
    setAccessibleDescription(figures.join(' ').trimmed());
    update();
}

void Chart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (hasFocus())
        paintFocusRing(painter, rect(), 4);
    if (m_periods.isEmpty())
        return;
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Series& each : std::as_const(m_series))
        paintSeries(painter, each);
    paintLegend(painter);
}

void Chart::paintAxes(QPainter& painter) const
{
    const Colors& colors = Colors::current();
    const QRectF box = plot();
    painter.setPen(colors.muted);
    for (const double value : {0.0, m_top / 2, m_top}) {
        const double y = std::round(point(0, value).y());
        painter.fillRect(QRectF(box.left(), y, box.width(), 1),
                         value == 0 ? colors.controlBorder : colors.border);
        painter.drawText(QRectF(0, y - 12, box.left() - 8, 24), Qt::AlignRight | Qt::AlignVCenter,
                         m_format(value));
    }
    const QRectF below(box.left(), box.bottom() + 6, box.width(), fontMetrics().height());
    if (m_marked < 0) {
        painter.drawText(below, Qt::AlignLeft, m_periods.first());
        painter.drawText(below, Qt::AlignRight, tr("Now"));
        return;
    }
    const double x = point(m_marked, 0).x();
    const double width = fontMetrics().horizontalAdvance(m_periods[m_marked]);
    painter.fillRect(QRectF(std::floor(x), box.top(), 1, box.height()), colors.controlBorder);
    painter.setPen(colors.text);
    painter.drawText(
        below.adjusted(std::max(0.0, std::min(x - width / 2 - box.left(), box.width() - width)), 0, 4, 0),
        Qt::AlignLeft, m_periods[m_marked]);
}

void Chart::paintSeries(QPainter& painter, const Series& series) const
{
    const double bottom = plot().bottom();
    const double barWidth = plot().width() / double(m_periods.size()) * 0.72;
    QPainterPath line;
    for (qsizetype period = 0; period < series.values.size(); ++period) {
        const std::optional<double>& value = series.values[period];
        if (!value)
            continue;
        const QPointF top = point(period, *value);
        if (series.shape == Shape::Bars) {
            const double height = *value > 0 ? std::max(2.0, bottom - top.y()) : 0;
            paintBox(painter, {top.x() - barWidth / 2, bottom - height, barWidth, height}, 1.5,
                     barColor(series));
            continue;
        }
        const bool continues = series.values.value(period - 1).has_value();
        continues ? line.lineTo(top) : line.moveTo(top);
        if (period == m_marked || (!continues && !series.values.value(period + 1)))
            paintBox(painter, {top - QPointF(2.5, 2.5), QSizeF(5, 5)}, 2.5,
                     Colors::current().of(series.tone));
    }
    painter.strokePath(line, penFor(series));
}

void Chart::paintLegend(QPainter& painter) const
{
    const double middle = fontMetrics().height() / 2.0 + 3;
    double x = 4;
    for (const Series& each : m_series) {
        if (each.shape == Shape::Bars) {
            paintBox(painter, {x + 2, middle - 5, 10, 10}, 2, barColor(each));
        } else {
            painter.setPen(penFor(each));
            painter.drawLine(QLineF(x, middle, x + 12, middle));
        }
        const QString words = legendOf(each);
        painter.setPen(m_marked < 0 ? Colors::current().muted : Colors::current().text);
        painter.drawText(QRectF(x + 18, 0, width(), 2 * middle), Qt::AlignVCenter, words);
        x += 34 + fontMetrics().horizontalAdvance(words);
    }
}

void Chart::mouseMoveEvent(QMouseEvent* event)
{
    const double share = (event->position().x() - plot().left()) / plot().width();
    mark(share >= 0 && share < 1 ? qsizetype(share * double(m_periods.size())) : -1);
}

void Chart::leaveEvent(QEvent*)
{
    mark(-1);
}

void Chart::keyPressEvent(QKeyEvent* event)
{
    if (m_periods.isEmpty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        return QWidget::keyPressEvent(event);
    const qsizetype last = m_periods.size() - 1;
    mark(m_marked < 0 ? last
                      : std::clamp<qsizetype>(m_marked + (event->key() == Qt::Key_Left ? -1 : 1), 0, last));
}

} // namespace aik::ui
