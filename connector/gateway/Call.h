#pragma once

#include "gateway/ServiceRegistry.h"
#include "gateway/Submission.h"

namespace aik {

/// Whose request it is, by the settings of one moment, which this keeps alive.
struct Standing {
    SettingsPtr settings;
    const ServiceConfig* service = nullptr;
    const Grant* grant = nullptr; ///< Null for the operator.
    Permissions operatorPermissions;

    static Result<Standing> of(const std::variant<KeyHolder, Operator>& sender, SettingsPtr settings);
    const Permissions& permissions() const
    {
        return grant != nullptr ? grant->permissions : operatorPermissions;
    }
};

/// One request from entry to reply. However it ends, its audit row is committed before the reply leaves.
class Call : public Exchange, public std::enable_shared_from_this<Call> {
public:
    /// `declaredClient` is the name that the AI app gave; where it is empty the user agent stands in.
    Call(Submission submission, Standing standing, Via via, std::string declaredClient, AuditWriter& audit,
         const ServiceKeyRing& serviceKeys);

    const Message& request() const override { return m_submission.request; }
    const Caller& caller() const override { return m_caller; }
    const Json& arguments() const override;
    bool isWrite() const override { return m_stage == Stage::Writing; }
    bool mayUse(const std::string& tool) const override;
    void send(std::string_view message) override;
    void finish(Reply reply) override;
    void onCancel(std::function<void()> stop) override;

    /// The client has left or cancelled. A write that was sent carries on.
    void cancel();
    bool isOver() const { return m_isOver; }

    const Standing& standing() const { return m_standing; }
    /// Judges by newer settings from now on. Fails where the key is no longer good.
    Result<> renewStanding(SettingsPtr settings);

    /// Known once the service has given its catalog.
    void setOffer(std::shared_ptr<Service> service, Offer offer);
    Service& service() const { return *m_service; }
    const Catalog& catalog() const override { return *m_offer.catalog; }
    Policy policy() const;

    /// Creates the arguments where the request has none.
    Json& editableArguments();

    /// Makes this a request that gets an audit row.
    void auditAs(std::string action, std::string_view tool = {});
    /// Commits the row as `unknown` and then runs `proceed`, so that a crash cannot hide what was sent.
    void auditAhead(std::function<void()> proceed);

    /// Ends it as a refusal: for a tool call a result that the model can read, otherwise an error.
    void deny(Error problem, int status = 403, std::optional<std::chrono::seconds> retryAfter = {});
    void fail(Error problem, int status);

    enum class Stage { Preparing, AwaitingApproval, Reading, Writing };
    void enter(Stage stage) { m_stage = stage; }

private:
    Reply refusal(Error problem, int status) const;
    void fillRow();
    void auditAndDeliver(Reply reply);
    void deliver(Reply reply);

    Submission m_submission;
    Standing m_standing;
    Caller m_caller;
    std::string m_declaredClient;
    AuditWriter& m_audit;
    const ServiceKeyRing& m_serviceKeys;
    std::shared_ptr<Service> m_service;
    Offer m_offer;
    std::shared_ptr<AuditRow> m_row;
    std::function<void()> m_stop;
    std::chrono::steady_clock::time_point m_started = std::chrono::steady_clock::now();
    Stage m_stage = Stage::Preparing;
    bool m_isOver = false;
};

using CallPtr = std::shared_ptr<Call>;

} // namespace aik
