#include "clients/PastedService.h"
#include "admin/ServiceTrial.h"
#include "support/Suite.h"

#include <QRandomGenerator>

namespace aik::test {

class PastedServiceTest : public QObject {
    Q_OBJECT

    static QStringList snippets()
    {
        const QString entry =
            "{\"url\": \"https://x.test/mcp\", \"headers\": {\"Authorization\": \"Bearer k3y\"}}";
        return {"{\"mcpServers\": {\"x\": " + entry + "}}",
                "\uFEFF{\r\n// yours\r\n\"servers\": {\"x\": " + entry + ",}}",
                "```json\n\"mcpServers\": {\"x\": " + entry + "}\n```",
                "\"x\": " + entry + ',',
                entry,
                "{\"command\": \"npx\", \"args\": [\"mcp-remote\", \"https://x.test/mcp\", \"--header\", "
                "\"Authorization:${A}\"], \"env\": {\"A\": \"Bearer k3y\"}}",
                "[mcp_servers.x]\nurl = \"https://x.test/mcp\"\nhttp_headers = { Authorization = \"Bearer "
                "k3y\" }",
                "claude mcp add --transport http x https://x.test/mcp \\\n -H 'Authorization: Bearer k3y'"};
    }

    static std::string outcomeOf(const QString& text)
    {
        const Result<PastedService> found = PastedService::from(text.toStdString());
        return found ? found->address.toString().toStdString() + ' ' + found->key.reveal()
                     : found.error().code;
    }

private slots:
    void readsSnippetsAsVendorsPrintThem()
    {
        for (QString snippet : snippets()) {
            QVERIFY2(outcomeOf(snippet) == "https://x.test/mcp k3y",
                     qPrintable(snippet + toQString(outcomeOf(snippet))));
            QCOMPARE(outcomeOf(snippet.replace("k3y", "<YOUR_KEY>")), "https://x.test/mcp ");
        }
    }

    void readsKeysAndAddresses()
    {
        QCOMPARE(outcomeOf(" Bearer cak_123\r\n"), "https://api.churchapps.org/mcp cak_123");
        QCOMPARE(outcomeOf("other_123"), " other_123");
        QCOMPARE(outcomeOf("<HTTPS://x.test/a>"), "https://x.test/a ");
        QCOMPARE(outcomeOf("aik_local_123"), "key_is_ours");
        QCOMPARE(outcomeOf("{\"a\": {\"command\": \"local\"}}"), "snippet_unusable");
        QCOMPARE(outcomeOf("{\"a\": {\"url\": \"https://a.test\"}, \"b\": {\"url\": \"https://b.test\"}}"),
                 "snippet_unusable");
    }

    void carriesTheWayThatASnippetSendsItsKey()
    {
        const auto read = [](const std::string& header) {
            const PastedService found =
                PastedService::from("claude mcp add x https://x.test/mcp -H '" + header + "'").orThrow();
            return (found.keyStyle ? found.keyStyle->pattern() : "bearer") + '|' + found.key.reveal();
        };
        QCOMPARE(read("authorization: bearer k3y"), "bearer|k3y");
        QCOMPARE(read("x-ai-key: k3y"), "x-ai-key: {key}|k3y");
        QCOMPARE(read("Authorization: Token k3y"), "Authorization: Token {key}|k3y");
        QCOMPARE(read("X-Api-Key: ${KEY}"), "X-Api-Key: {key}|");
        QCOMPARE(read("X-Api-Key: YOUR KEY"), "X-Api-Key: {key}|");
        QCOMPARE(outcomeOf("curl https://x.test -H 'Proxy-Authorization: Basic k3y'"), "snippet_unusable");
    }

    void aKeySuggestsItsPresetAtAnotherAddress()
    {
        const auto found =
            PastedService::from(QString(snippets().front()).replace("k3y", "cak_1.2").toStdString());
        QVERIFY(found->preset != nullptr && found->preset->name == "b1");
        QCOMPARE(found->address, QUrl("https://x.test/mcp"));
    }

    void neverQuotesTheKeyOfADamagedSnippet()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 400; ++round) {
            QString text = snippets().at(round % snippets().size());
            text.remove(random.bounded(text.size()), 1 + random.bounded(6));
            const Result<PastedService> found = PastedService::from(text.toStdString());
            QVERIFY2(found || found.error().english().find("k3y") == std::string::npos, qPrintable(text));
        }
    }

    void choosesAFreeName()
    {
        const Settings settings{.services = {{{"example"}}}};
        QCOMPARE(freeServiceName(settings, McpSource{QUrl("https://mcp.Example.com/x")}), "example-2");
        QCOMPARE(freeServiceName(settings, FolderSource{"/a/日本"}), "notes");
    }
};

AIK_SUITE(PastedServiceTest)

} // namespace aik::test

#include "PastedServiceTest.moc"
