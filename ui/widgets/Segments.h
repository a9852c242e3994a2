#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace aik::ui {

/// One choice out of a few, all in view. The buttons are named `<objectName>0`, `<objectName>1`…
class Segments : public QWidget {
    Q_OBJECT

public:
    Segments(const QString& objectName, const QString& accessibleName, const QStringList& choices,
             QWidget* parent = nullptr);

    int current() const { return m_group.checkedId(); }
    /// Emits nothing.
    void setCurrent(int index);
    void setText(int index, const QString& text);
    /// Where the current choice is taken away, the first becomes current.
    void setOffered(int index, bool isOffered);

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup m_group;
};

} // namespace aik::ui
