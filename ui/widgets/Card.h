#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace aik::ui {

/// A rounded surface that groups things, with an optional heading.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const QString& title = {}, const QString& subtitle = {}, QWidget* parent = nullptr);

    QVBoxLayout* body() const { return m_body; }
    void add(QWidget* widget, int stretch = 0) { m_body->addWidget(widget, stretch); }
    void add(QLayout* layout, int stretch = 0) { m_body->addLayout(layout, stretch); }
    /// At the far end of the heading. The card needs a title.
    void addToHeading(QWidget* widget);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* m_body;
    QHBoxLayout* m_heading = nullptr;
};

/// A hairline between rows.
QWidget* divider();

} // namespace aik::ui
