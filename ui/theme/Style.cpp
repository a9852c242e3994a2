#include "ui/theme/Style.h"

#include "ui/theme/Painting.h"
#include "ui/theme/Theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>
#include <QStyleHints>
#include <QStyleOption>
#include <QStyledItemDelegate>

namespace aik::ui {
namespace {

constexpr int buttonPadding = 12;
constexpr int buttonIconGap = 6;

ButtonKind buttonKindOf(const QWidget* widget)
{
    return static_cast<ButtonKind>(widget ? widget->property(Style::kindProperty).toInt() : 0);
}

bool hasKeyboardFocus(const QStyleOption& option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintButtonPanel(QPainter& painter, const QStyleOption& option, ButtonKind kind)
{
    const Colors& colors = Colors::current();
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const bool isOn = option.state & QStyle::State_On;
    const bool isFilled = kind == ButtonKind::Primary && isEnabled;
    QColor fill = isFilled ? colors.accent : colors.surface;
    QColor border = isEnabled ? colors.controlBorder : colors.border;
    if (kind == ButtonKind::Quiet || kind == ButtonKind::Navigation)
        fill = border = QColor();
    if (isFilled)
        border = QColor();
    if (isOn) {
        fill = kind == ButtonKind::Navigation ? mixed(colors.sidebar, colors.accentText, 0.14F)
                                              : colors.tint(Tone::Accent);
        border = kind == ButtonKind::Normal ? colors.accentText : QColor();
    }
    paintBox(painter, option.rect, metrics::controlRadius, fill, border);
    if (isEnabled && !isOn && option.state & (QStyle::State_MouseOver | QStyle::State_Sunken)) {
        QColor shade = colors.text;
        shade.setAlpha(option.state & QStyle::State_Sunken ? 30 : 14);
        paintBox(painter, option.rect, metrics::controlRadius, shade);
    }
    if (hasKeyboardFocus(option)) {
        paintFocusRing(painter, option.rect, metrics::controlRadius);
        if (isFilled)
            paintBox(painter, option.rect.adjusted(2, 2, -2, -2), 4, {}, Qt::white);
    }
}

QColor buttonInk(const QStyleOption& option, ButtonKind kind)
{
    const Colors& colors = Colors::current();
    if (!(option.state & QStyle::State_Enabled))
        return option.palette.color(QPalette::Disabled, QPalette::ButtonText);
    if (option.state & QStyle::State_On)
        return colors.accentText;
    switch (kind) {
    case ButtonKind::Primary:
        return Qt::white;
    case ButtonKind::Danger:
        return colors.error;
    case ButtonKind::Quiet:
        return colors.muted;
    default:
        return colors.text;
    }
}

void paintButtonLabel(QPainter& painter, const QStyleOptionButton& option, ButtonKind kind)
{
    const bool isNavigation = kind == ButtonKind::Navigation;
    const int side = option.iconSize.width();
    const int gap = isNavigation ? 12 : buttonIconGap;
    const int iconWidth = option.icon.isNull() ? 0 : side + (option.text.isEmpty() ? 0 : gap);
    const QString text = option.fontMetrics.elidedText(
        option.text, Qt::ElideRight, option.rect.width() - iconWidth - 8, Qt::TextShowMnemonic);
    const int width =
        iconWidth + (text.isEmpty() ? 0 : option.fontMetrics.size(Qt::TextShowMnemonic, text).width());
    QRect box = option.rect;
    box.setLeft(box.left() + (isNavigation ? 10 : (box.width() - width) / 2));
    painter.save();
    painter.setPen(buttonInk(option, kind));
    option.icon.paint(&painter, {box.left(), box.top() + (box.height() - side) / 2, side, side});
    painter.drawText(box.adjusted(iconWidth, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, text);
    painter.restore();
}

void paintField(QPainter& painter, const QStyleOption& option, bool showsFocus)
{
    const Colors& colors = Colors::current();
    const bool isEnabled = option.state & QStyle::State_Enabled;
    const bool isInert = !isEnabled || option.state & QStyle::State_ReadOnly;
    paintBox(painter, option.rect, metrics::controlRadius, isInert ? colors.sunken : colors.surface,
             isInert ? colors.border : colors.controlBorder);
    if (showsFocus)
        paintFocusRing(painter, option.rect, metrics::controlRadius);
}

void paintIndicator(QPainter& painter, const QStyleOption& option, bool isRound)
{
    const Colors& colors = Colors::current();
    const qreal radius = isRound ? option.rect.width() / 2.0 : 4;
    const bool isEnabled = option.state & QStyle::State_Enabled;
    if (!(option.state & QStyle::State_On)) {
        paintBox(painter, option.rect, radius, colors.surface, isEnabled ? colors.muted : colors.border);
        return;
    }
    paintBox(painter, option.rect, radius, isEnabled ? colors.accent : colors.controlBorder);
    if (isRound)
        paintBox(painter, option.rect.adjusted(5, 5, -5, -5), 3, Qt::white);
    else
        paintIcon(painter, option.rect.adjusted(1, 1, -1, -1), "check", Qt::white);
}

void paintHeader(QPainter& painter, const QStyleOptionHeader& option)
{
    const Colors& colors = Colors::current();
    const QRect words = option.rect.adjusted(12, 0, -12, 0);
    painter.save();
    painter.fillRect(option.rect.x(), option.rect.bottom(), option.rect.width(), 1, colors.border);
    painter.setFont(fontFor(TextStyle::Small));
    painter.setPen(colors.muted);
    painter.drawText(words, int(option.textAlignment | Qt::AlignVCenter),
                     painter.fontMetrics().elidedText(option.text, Qt::ElideRight, words.width()));
    painter.restore();
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& option)
{
    QRectF track(option.rect.x(), option.rect.center().y() - 2, option.rect.width(), 6);
    paintBox(painter, track, 3, Colors::current().border);
    track.setWidth(track.width() * std::max(0, option.progress - option.minimum)
                   / std::max(1, option.maximum - option.minimum));
    paintBox(painter, track, 3, Colors::current().accent);
}

} // namespace

Style::Style()
    : QProxyStyle("Fusion")
    , m_startedDark(isDark(QApplication::palette()))
{
}

bool Style::systemIsDark() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    return m_startedDark;
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // The ring marks where the keyboard is, so a click does not bring it along.
    if (qobject_cast<QAbstractButton*>(widget))
        widget->setFocusPolicy(Qt::FocusPolicy(widget->focusPolicy() & Qt::TabFocus));
    if (qobject_cast<QScrollBar*>(widget))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    else if (auto* spinBox = qobject_cast<QAbstractSpinBox*>(widget))
        spinBox->setButtonSymbols(QAbstractSpinBox::NoButtons);
    else if (auto* comboBox = qobject_cast<QComboBox*>(widget))
        comboBox->setItemDelegate(new QStyledItemDelegate(comboBox));
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButtonPanel(*painter, *option, buttonKindOf(widget));
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
            paintField(*painter, *option, option->state & State_HasFocus);
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return paintIndicator(*painter, *option, false);
    case PE_IndicatorRadioButton:
        return paintIndicator(*painter, *option, true);
    case PE_FrameFocusRect:
        if (option->state & State_KeyboardFocusChange && !(widget && widget->inherits("QPushButton")))
            paintFocusRing(*painter, option->rect, 4);
        return;
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    switch (element) {
    case CE_PushButtonLabel:
        return paintButtonLabel(*painter, *static_cast<const QStyleOptionButton*>(option),
                                buttonKindOf(widget));
    case CE_Header:
        return paintHeader(*painter, *static_cast<const QStyleOptionHeader*>(option));
    case CE_ProgressBar:
        return paintProgress(*painter, *static_cast<const QStyleOptionProgressBar*>(option));
    case CE_HeaderEmptyArea:
    case CE_Splitter:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const Colors& colors = Colors::current();
    const QRect& box = option->rect;
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option, hasKeyboardFocus(*option));
        return paintIcon(*painter, {box.right() - 23, box.center().y() - 7, 16, 16}, "down", colors.muted);
    case CC_SpinBox:
        return paintField(*painter, *option, option->state & State_HasFocus);
    case CC_ScrollBar:
        if (const auto* slider = static_cast<const QStyleOptionSlider*>(option);
            slider->minimum == slider->maximum)
            return;
        return paintBox(*painter,
                        subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), 3,
                        option->state & State_MouseOver ? colors.muted : colors.controlBorder);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(9, 2, -26, -2);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return option->rect.adjusted(8, 2, -8, -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect box = QProxyStyle::subElementRect(element, option, widget);
    const auto* field = qobject_cast<const QLineEdit*>(widget);
    if (element != SE_LineEditContents || !field || !field->hasFrame())
        return box;
    return box.adjusted(field->actions().isEmpty() ? 7 : 0, 0, -7, 0);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const int height = std::max(metrics::controlHeight, contents.height() + 12);
    switch (type) {
    case CT_PushButton:
        if (static_cast<const QStyleOptionButton*>(option)->text.isEmpty())
            return {metrics::controlHeight, metrics::controlHeight};
        return {contents.width() + 2 * buttonPadding + 2,
                buttonKindOf(widget) == ButtonKind::Navigation ? height + 4 : height};
    case CT_LineEdit:
        return {contents.width() + 20, height};
    case CT_SpinBox:
        return {contents.width() + 20, std::max(metrics::controlHeight, contents.height())};
    case CT_ComboBox:
        return {contents.width() + 44, height};
    case CT_HeaderSection:
        return {QProxyStyle::sizeFromContents(type, option, contents, widget).width() + 20,
                metrics::rowHeight};
    case CT_ItemViewItem:
        return QProxyStyle::sizeFromContents(type, option, contents, widget).expandedTo({0, 28});
    default:
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_FocusFrameHMargin: // Qt indents an item's text by it.
        return widget && widget->inherits("QComboBoxListView")
                   ? metrics::gap
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ScrollBarExtent:
        return 12;
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;
    case PM_ButtonIconSize:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return metrics::iconSize;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return metrics::gap;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_ComboBox_AllowWheelScrolling:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    return which == SP_LineEditClearButton ? icon("close") : QProxyStyle::standardIcon(which, option, widget);
}

} // namespace aik::ui
