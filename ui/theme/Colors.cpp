#include "ui/theme/Colors.h"

#include <QGuiApplication>

namespace aik::ui {

const Colors& Colors::light()
{
    static const Colors colors{.page = 0xf7f8fa,
                               .sidebar = 0xeef0f4,
                               .surface = 0xffffff,
                               .sunken = 0xf3f4f7,
                               .border = 0xe0e3e9,
                               .controlBorder = 0xc3c8d2,
                               .text = 0x1a1e27,
                               .muted = 0x5a6272,
                               .accent = 0x3d56d6,
                               .accentText = 0x3349c2,
                               .good = 0x17703a,
                               .warning = 0x855600,
                               .error = 0xb42318};
    return colors;
}

const Colors& Colors::dark()
{
    static const Colors colors{.page = 0x15171c,
                               .sidebar = 0x101216,
                               .surface = 0x1d2027,
                               .sunken = 0x16181e,
                               .border = 0x2d313b,
                               .controlBorder = 0x464c5a,
                               .text = 0xe8eaef,
                               .muted = 0x9da5b4,
                               .accent = 0x4a63e0,
                               .accentText = 0x9aacff,
                               .good = 0x5fd38a,
                               .warning = 0xf0b849,
                               .error = 0xff8f85};
    return colors;
}

const Colors& Colors::current()
{
    return isDark(QGuiApplication::palette()) ? dark() : light();
}

QColor Colors::of(Tone tone) const
{
    switch (tone) {
    case Tone::Accent:
        return accentText;
    case Tone::Good:
        return good;
    case Tone::Warning:
        return warning;
    case Tone::Error:
        return error;
    case Tone::Neutral:
        break;
    }
    return muted;
}

QColor Colors::tint(Tone tone) const
{
    // The light theme's text colours are too dark to give a clean pastel.
    const QColor ink = of(tone);
    const QColor vivid =
        tone == Tone::Neutral ? ink : QColor::fromHsvF(ink.hsvHueF(), ink.hsvSaturationF(), 0.8F);
    return mixed(surface, vivid, tone == Tone::Neutral ? 0.1F : 0.13F);
}

QColor Colors::hover(const QColor& background) const
{
    return mixed(background, text, 0.06F);
}

QPalette Colors::palette() const
{
    QPalette palette(surface, page);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(muted, surface, 0.35F));
    }
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::AlternateBase, sunken);
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, mixed(muted, surface, 0.45F));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, accentText);
    palette.setColor(QPalette::Mid, border);
    return palette;
}

QColor mixed(const QColor& base, const QColor& other, float share)
{
    return QColor::fromRgbF(std::lerp(base.redF(), other.redF(), share),
                            std::lerp(base.greenF(), other.greenF(), share),
                            std::lerp(base.blueF(), other.blueF(), share));
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

} // namespace aik::ui
