#pragma once

#include "ui/widgets/Card.h"
#include "ui/widgets/Label.h"

namespace aik::ui {

/// A list with a card of details beside it. Where there is no room for both, the card takes the list's place.
class DetailPane : public QWidget {
    Q_OBJECT

public:
    DetailPane(QWidget* list, QWidget* details);

    void open(const QString& title);
    void dismiss();
    bool isOpen() const { return !m_card->isHidden(); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();

    QWidget* m_list;
    Card* m_card;
    Label* m_title;
};

} // namespace aik::ui
