#pragma once

#include <QCheckBox>

namespace aik::ui {

/// An on-off switch that takes effect at once. Its words stand beside it: see settingRow().
class Switch : public QCheckBox {
    Q_OBJECT

public:
    Switch(const QString& objectName, const QString& accessibleName, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {42, 26}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint& position) const override { return rect().contains(position); }
    void paintEvent(QPaintEvent* event) override;
};

} // namespace aik::ui
