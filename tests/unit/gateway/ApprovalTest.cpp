#include "admin/KeyAdmin.h"
#include "admin/ServiceAdmin.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace aik::test {

using namespace std::chrono_literals;

/// The gateway's side of `ask`, on the manual with `listGoals` declared a write.
class ApprovalTest : public QObject {
    Q_OBJECT

    struct Pending {
        std::optional<Reply> reply;
        std::function<void()> cancel;
    };

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<Gateway> m_gateway;
    std::string m_grantId;
    std::vector<ApprovalRequest> m_asked;

    std::shared_ptr<Pending> call(const char* tool,
                                  const std::string& arguments = dumpJson({{"status", "at-risk"}}))
    {
        auto pending = std::make_shared<Pending>();
        m_gateway->registry().refresh().orThrow();
        RawObject params = RawObject::from({{"name", tool}});
        params.set("arguments", arguments);
        pending->cancel =
            m_gateway->submit({.sender = KeyHolder{m_grantId},
                               .request = Message::request(1, "tools/call", params),
                               .done = [pending](Reply reply) { pending->reply = std::move(reply); }});
        return pending;
    }
    std::shared_ptr<Pending> callThatAsks()
    {
        const std::size_t before = m_asked.size();
        auto pending = call("listGoals");
        if (!QTest::qWaitFor([&] { return m_asked.size() > before; }, 20000))
            qFatal("Nobody was asked.");
        return pending;
    }
    static std::string endOf(const std::shared_ptr<Pending>& pending)
    {
        if (!QTest::qWaitFor([&] { return pending->reply.has_value(); }, 20000))
            return "no reply";
        return pending->reply->problem ? pending->reply->problem->code : "ok";
    }
    void useNewKey(const char* service)
    {
        const KeyRequest request{
            .label = service, .service = service, .permissions = {.access = Access::Ask}};
        m_grantId = await<IssuedKey>([&](const auto& done) {
                        createAccessKey(*m_workspace, request, done);
                    })->grant.id;
    }
    void answer(Decision decision) { m_gateway->approvals().answer(m_asked.back().id, decision); }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_workspace = Workspace::open(Profile::open(m_folder->path()).orThrow(), Via::Desktop).orThrow();
        changeService(*m_workspace, "manual", [](ServiceConfig& manual) {
            manual.rules.verdicts["listGoals"] = Effect::Write;
        }).orThrow();
        useNewKey("manual");
        m_gateway = std::make_unique<Gateway>(*m_workspace);
        m_gateway->approvals().setWindowListens(true);
        connect(&m_gateway->approvals(), &Approvals::asked, this,
                [this](const ApprovalRequest& asked) { m_asked.push_back(asked); });
    }

    void cleanup()
    {
        m_gateway.reset();
        m_asked.clear();
    }

    void onceMeansOnceAndOtherCallsGoOn()
    {
        const auto write = callThatAsks();
        QCOMPARE(endOf(call("listProjects")), "ok");
        QVERIFY(!write->reply);
        QVERIFY(Json::parse(m_asked.at(0).arguments) == Json({{"status", "at-risk"}}));
        answer(Decision::AllowOnce);
        QCOMPARE(endOf(write), "ok");
        const auto again = callThatAsks();
        answer(Decision::Deny);
        QCOMPARE(endOf(again), "approval_denied");
    }

    void alwaysHoldsUntilTheToolChanges()
    {
        const auto first = callThatAsks();
        answer(Decision::AllowAlways);
        QCOMPARE(endOf(first), "ok");
        QCOMPARE(endOf(call("listGoals")), "ok");
        QCOMPARE(m_asked.size(), 1U);

        const SettingsPtr settings = m_workspace->settings().current().orThrow();
        const ToolNameSet none;
        const Policy policy(settings->services.at(0).rules, settings->grants.at(0).permissions, none);
        Tool tool = *await<Offer>([&](const auto& done) {
                         m_gateway->offer("manual", {}, done);
                     })->catalog->find("listGoals");
        QVERIFY(*policy.judge(tool, tool.intent) == Clearance::Allowed);
        tool.definition.insert(1, "\"title\":\"Delete goals\",");
        QVERIFY(*policy.judge(tool, tool.intent) == Clearance::NeedsApproval);
    }

    void thePersonSeesEveryDigit()
    {
        const Json id{{"name", "id"}, {"in", "query"}, {"schema", {{"type", "integer"}}}};
        const Json operation{{"operationId", "remove"}, {"parameters", Json::array({id})}};
        const Json document{{"openapi", "3.0.0"}, {"paths", {{"/items", {{"delete", operation}}}}}};
        const ServiceRequest api{.definition = {"api", OpenApiSource{.baseUrl = QUrl("http://127.0.0.1:1")}},
                                 .documents = {{"openapi", dumpJson(document)}}};
        await<void>([&](const auto& done) { addService(*m_workspace, api, done); }).orThrow();
        useNewKey("api");
        const std::string arguments = "{\"id\":123456789012345678901234567890}";
        const auto write = call("remove", arguments);
        QTRY_COMPARE(m_asked.size(), 1U);
        QCOMPARE(m_asked[0].arguments, arguments);
        answer(Decision::Deny);
        QCOMPARE(endOf(write), "approval_denied");
    }

    void silenceDenies()
    {
        m_gateway->approvals().setPatience(10ms);
        QCOMPARE(endOf(call("listGoals")), "approval_timeout");
    }

    void aClientThatLeftCannotBeApproved()
    {
        const auto write = callThatAsks();
        write->cancel();
        answer(Decision::AllowAlways);
        QCOMPARE(endOf(write), "approval_abandoned");
        QVERIFY(m_workspace->audit().list({}, 1)->at(0).outcome == Outcome::Denied);
    }

    void aKeyRevokedMeanwhileStaysRefused()
    {
        const auto write = callThatAsks();
        await<void>([&](const auto& done) { revokeKey(*m_workspace, "manual", done); }).orThrow();
        answer(Decision::AllowOnce);
        QCOMPARE(endOf(write), "key_revoked");
    }
};

AIK_SUITE(ApprovalTest)

} // namespace aik::test

#include "ApprovalTest.moc"
