#include "services/relay/ToolSource.h"
#include "store/Workspace.h"
#include "support/Suite.h"

#include <QTemporaryDir>

namespace aik::test {

/// A service can be edited or removed while its server has yet to answer the handshake.
class UnansweredServerTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<RemoteServer> silentServer()
    {
        return std::make_unique<RemoteServer>([](RemoteServer::Need, const Callback<Upstream*>&) {}, "main",
                                              std::chrono::seconds(30));
    }

private slots:
    void aWaitingRequestGoesWithTheServer()
    {
        auto server = silentServer();
        auto conversation = std::make_shared<Conversation>(*server, newestLegacyRevision);
        const std::weak_ptr watched = conversation;
        const std::weak_ptr call = conversation->request({1, "ping"}, {}, [](const RemoteReply&) {});
        conversation.reset();
        QVERIFY(!call.expired());

        server.reset();
        QVERIFY(call.expired());
        QVERIFY(watched.expired());
    }

    void whoeverWaitsForToolsGoesWithTheServer()
    {
        const QTemporaryDir folder;
        const auto workspace =
            Workspace::open(Profile::open(folder.path()).orThrow(), Via::Desktop).orThrow();
        const ServiceDefinition definition{"remote", McpSource{QUrl("https://remote.test/mcp")}};
        LastKnown lastKnown(workspace->settings(), definition, "main");
        auto server = silentServer();
        auto tools = std::make_shared<ToolSource>(
            std::make_shared<Conversation>(*server, newestLegacyRevision), lastKnown, CatalogTerms{"remote"});
        const std::weak_ptr watched = tools;
        tools->catalog([tools](const CatalogPtr&) {});
        tools.reset();
        QVERIFY(!watched.expired());

        server.reset();
        QVERIFY(watched.expired());
    }
};

AIK_SUITE(UnansweredServerTest)

} // namespace aik::test

#include "UnansweredServerTest.moc"
