#pragma once

#include "ui/theme/Colors.h"

#include <QWidget>

namespace aik::ui {

/// A state as the window tells it: never by colour alone.
struct Status {
    Tone tone = Tone::Neutral;
    QString text;
    QString iconName; ///< Empty for the tone's own.
};

class Badge : public QWidget {
    Q_OBJECT

public:
    explicit Badge(const Status& status = {}, QWidget* parent = nullptr);

    const Status& status() const { return m_status; }
    void setStatus(const Status& status);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Status m_status;
};

/// An icon that adorns the words beside it. From 28 pixels up it sits on a tinted tile.
class IconView : public QWidget {
    Q_OBJECT

public:
    explicit IconView(const QString& iconName, Tone tone = Tone::Neutral, int size = 18,
                      QWidget* parent = nullptr);

    void setIcon(const QString& iconName, Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    Tone m_tone;
};

} // namespace aik::ui
