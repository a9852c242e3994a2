#pragma once

#include "ui/widgets/Label.h"

#include <QGridLayout>

namespace aik::ui {

/// A control under its caption, with an optional hint below.
QWidget* field(const QString& caption, QWidget* control, const QString& hint = {});

/// A title and explanation, with a small control at the far end.
QWidget* settingRow(const QString& title, const QString& explanation, QWidget* control);

/// Stands above a table or a group of cards, with an optional control at the far end.
QLayout* sectionHeading(const QString& title, const QString& explanation, QWidget* control = nullptr);

/// Names and values in two columns.
class Facts : public QWidget {
    Q_OBJECT

public:
    struct Fact {
        QString name;
        QString value;
    };

    explicit Facts(const QString& objectName, QWidget* parent = nullptr);

    /// Facts without a value are left out.
    void setFacts(const QList<Fact>& facts);

private:
    QGridLayout* m_grid;
    QList<std::pair<Label*, Label*>> m_rows;
};

} // namespace aik::ui
