#pragma once

#include "base/Limits.h"
#include "base/Time.h"

#include <QObject>

#include <functional>
#include <map>

namespace aik {

/// A write that waits for a person.
struct ApprovalRequest {
    quint64 id = 0;
    std::string keyLabel;
    std::string client;
    std::string service;
    std::string tool;
    std::string subject;   ///< What "always allow" would cover: the tool, or a method and route.
    std::string arguments; ///< JSON, whole and unmasked: exactly what will be sent.
    Timestamp deadline;
};

enum class Decision { AllowOnce, AllowAlways, Deny, TimedOut, NobodyToAsk };

/// Puts writes to the person at the window. It lives on the gateway's thread.
class Approvals : public QObject {
    Q_OBJECT

public:
    /// Until a window says that it listens, every request is answered with NobodyToAsk.
    void setWindowListens(bool listens) { m_windowListens = listens; }
    void setPatience(std::chrono::milliseconds patience) { m_patience = patience; }

    /// Fills in the id, which it gives back, and the deadline.
    quint64 ask(ApprovalRequest request, std::function<void(Decision)> decided);
    /// Does nothing where the request is settled already.
    void answer(quint64 id, Decision decision);
    /// The client has left: the request is settled without a decision.
    void withdraw(quint64 id);

signals:
    void asked(const aik::ApprovalRequest& request);
    void settled(quint64 id);

private:
    std::map<quint64, std::function<void(Decision)>> m_waiting;
    std::chrono::milliseconds m_patience = limits::approval;
    quint64 m_lastId = 0;
    bool m_windowListens = false;
};

} // namespace aik
