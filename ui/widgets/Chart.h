#pragma once

#include "ui/theme/Colors.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace aik::ui {

/// Values over time, as bars or lines. Pointing at a period, or moving to it with the arrow keys, puts its
/// figures in the legend.
class Chart : public QWidget {
    Q_OBJECT

public:
    /// Bars are painted over each other in order, so a part comes after its whole.
    enum class Shape { Bars, Line, DashedLine };
    struct Series {
        QString name;
        Shape shape = Shape::Bars;
        Tone tone = Tone::Accent;
        QList<std::optional<double>> values; ///< One for each period; empty where nothing was measured.
    };

    Chart(const QString& objectName, const QString& accessibleName, std::function<QString(double)> format);

    void setData(const QStringList& periods, const QList<Series>& series);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const;
    QPointF point(qsizetype period, double value) const;
    QString legendOf(const Series& series) const;
    void mark(qsizetype period);
    void paintAxes(QPainter& painter) const;
    void paintSeries(QPainter& painter, const Series& series) const;
    void paintLegend(QPainter& painter) const;

    std::function<QString(double)> m_format;
    QStringList m_periods;
    QList<Series> m_series;
    double m_top = 2;
    qsizetype m_marked = -1;
};

} // namespace aik::ui
