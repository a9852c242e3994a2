#pragma once

#include "ui/backend/ServerControl.h"
#include "ui/widgets/Card.h"
#include "ui/widgets/CodeBlock.h"
#include "ui/widgets/Label.h"

#include <QTimer>
#include <deque>

namespace aik::ui {

/// Puts the oldest write that waits for a person above whatever page is on show.
class ApprovalCard : public Card {
    Q_OBJECT

public:
    explicit ApprovalCard(ServerControl& server);

    /// Who wants to do what, in a sentence.
    static QString question(const ApprovalRequest& request);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void presentOldest();
    void showTimeLeft();
    void decide(Decision decision);
    void drop(quint64 id);

    ServerControl& m_server;
    std::deque<ApprovalRequest> m_waiting;
    Label* m_question;
    Label* m_terms;
    CodeBlock* m_arguments;
    Label* m_always;
    QWidget* m_buttons;
    QTimer m_clock;
    QTimer m_settling;
};

} // namespace aik::ui
