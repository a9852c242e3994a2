#pragma once

#include <QProxyStyle>

namespace aik::ui {

/// A page has one Primary button. Quiet has no frame until it is pointed at; Navigation is for the sidebar.
enum class ButtonKind { Normal, Primary, Quiet, Danger, Navigation };

/// Fusion with flat, rounded controls in the theme's colours.
class Style : public QProxyStyle {
    Q_OBJECT

public:
    /// The property of a QPushButton that holds its ButtonKind as an int.
    static constexpr const char* kindProperty = "buttonKind";

    Style();

    bool systemIsDark() const;

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override;

private:
    bool m_startedDark;
};

} // namespace aik::ui
