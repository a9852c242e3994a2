#include "ui/dialogs/ApprovalCard.h"

#include "base/Threads.h"
#include "ui/models/JsonText.h"
#include "ui/theme/Painting.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Controls.h"
#include "ui/widgets/Layouts.h"

namespace aik::ui {

using namespace std::chrono_literals;

ApprovalCard::ApprovalCard(ServerControl& server)
    : m_server(server)
    , m_question(new Label({}, TextStyle::Heading))
    , m_terms(new Label({}, TextStyle::Muted))
    , m_arguments(
          new CodeBlock("approvalArguments", tr("Exactly what will be sent"), CodeBlock::Syntax::Json))
    , m_always(new Label({}, TextStyle::Small))
{
    named(this, "approval", tr("A change waits for your approval"));
    m_question->setObjectName("approvalQuestion");
    m_arguments->setMaximumLines(7);
    QPushButton* deny = button("approvalDeny", tr("Deny"));
    QPushButton* always = button("approvalAlways", tr("Always allow"));
    QPushButton* once = button("approvalOnce", tr("Allow once"), ButtonKind::Primary);
    m_buttons = boxed(row({deny, always, once}));
    add(row(
        {{new IconView("shield", Tone::Warning, 40), 0, Qt::AlignTop}, {column({m_question, m_terms}, 2), 1}},
        12));
    add(m_arguments);
    add(row({{m_always, 1}, m_buttons}, 16));
    hide();

    connect(deny, &QPushButton::clicked, this, [this] { decide(Decision::Deny); });
    connect(always, &QPushButton::clicked, this, [this] { decide(Decision::AllowAlways); });
    connect(once, &QPushButton::clicked, this, [this] { decide(Decision::AllowOnce); });
    m_clock.setInterval(1s);
    connect(&m_clock, &QTimer::timeout, this, &ApprovalCard::showTimeLeft);
    // A click that was meant for what stood here a moment ago must not approve what nobody has read.
    m_settling.setSingleShot(true);
    m_settling.setInterval(700ms);
    connect(&m_settling, &QTimer::timeout, this, [this] { m_buttons->setEnabled(true); });

    connect(&server, &ServerControl::approvalSettled, this, &ApprovalCard::drop);
    connect(&server, &ServerControl::approvalAsked, this, [this](const ApprovalRequest& request) {
        m_waiting.push_back(request);
        m_waiting.size() == 1 ? presentOldest() : showTimeLeft();
    });
}

QString ApprovalCard::question(const ApprovalRequest& request)
{
    return tr("“%1” wants to run %2 on %3")
        .arg(toQString(request.keyLabel), toQString(request.subject), toQString(request.service));
}

void ApprovalCard::presentOldest()
{
    setHidden(m_waiting.empty());
    m_buttons->setEnabled(false);
    m_settling.stop();
    m_arguments->setText({});
    if (m_waiting.empty())
        return m_clock.stop();
    const ApprovalRequest& request = m_waiting.front();
    m_question->setText(question(request));
    m_always->setText(
        tr("“Always allow” covers %1 for this key, with any arguments.").arg(toQString(request.subject)));
    showTimeLeft();
    m_clock.start();
    runInPool<QString>(
        this, [arguments = request.arguments] { return indentedJson(arguments); },
        [this, id = request.id](Result<QString> text) {
            if (m_waiting.empty() || m_waiting.front().id != id)
                return;
            m_arguments->setText(*text);
            m_settling.start();
        });
}

void ApprovalCard::showTimeLeft()
{
    const ApprovalRequest& request = m_waiting.front();
    const auto left = std::max(0s, std::chrono::round<std::chrono::seconds>(request.deadline - now()));
    QStringList terms{tr("Denied in %1 s unless you answer").arg(left.count())};
    if (!request.client.empty())
        terms << toQString(request.client);
    if (m_waiting.size() > 1)
        terms << tr("%1 more waiting").arg(m_waiting.size() - 1);
    m_terms->setText(terms.join(" · "));
}

void ApprovalCard::decide(Decision decision)
{
    const quint64 id = m_waiting.front().id;
    m_server.answer(id, decision);
    drop(id);
}

void ApprovalCard::drop(quint64 id)
{
    const bool isOnShow = !m_waiting.empty() && m_waiting.front().id == id;
    if (std::erase_if(m_waiting, [id](const ApprovalRequest& request) { return request.id == id; }) > 0)
        isOnShow ? presentOldest() : showTimeLeft();
}

void ApprovalCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), metrics::radius, Colors::current().surface, Colors::current().warning);
}

} // namespace aik::ui
