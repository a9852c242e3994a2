#include "clients/ConfigDocument.h"
#include "clients/Scaffold.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {
namespace {

const ConfigFormat jsonConfig{Syntax::Jsonc, "servers"};
const ConfigFormat tomlConfig{Syntax::Toml, "servers"};

/// Writes configs in every style that we have seen, and in many that nobody should use.
class ConfigGenerator {
public:
    explicit ConfigGenerator(quint32 seed)
        : m_random(seed)
        , m_lineEnd(pick({"\n", "\r\n"}))
    {
    }

    std::string json()
    {
        if (chance(20))
            return gap() + pick({"", "// no end"});
        Json settings{{"z" + randomText(m_random), randomJson(m_random, 2)}};
        if (chance(4))
            settings.clear();
        if (!chance(3)) {
            settings["servers"] = Json::object();
            for (int i = m_random.bounded(3); i > 0; --i)
                settings["servers"]["s" + randomText(m_random)] = randomJson(m_random, 2);
        }
        return gap() + loosely(settings) + gap();
    }

    std::string toml()
    {
        std::string text =
            lines({"", "# [servers.ours]", "model = \"é😀\" # note", "when = 1979-05-27", "n = nan",
                   "text = '''" + m_lineEnd + "[servers.ours]" + m_lineEnd + "'''"});
        switch (m_random.bounded(5)) {
        case 0:
            text += pick({"servers = {}", "servers={ 'é' = { url = 'x' } , b.url = \"y\" } # c"}) + m_lineEnd;
            break;
        case 1:
            text += lines({"servers.a.command = 'x'", "servers . \"b c\" = { args = [1, 2] }"});
            break;
        case 2:
            text += "[servers]" + m_lineEnd + lines({"a = { url = 'x' }", "", "b.url = 'y'"});
            break;
        default:
            text += lines({"[servers.a]", "", "  [ servers . 'b.c' ] # mine", "[servers.a2.env]"});
        }
        text += lines({"[[other]]", "", "[last]", "# end", "  "});
        return chance(3) ? std::string(trimmed(text)) : text;
    }

    Json entry()
    {
        return {
            {"command", randomText(m_random)}, {"args", {"stdio"}}, {"env", {{"KEY", randomText(m_random)}}}};
    }

    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }

    std::string damaged(std::string text)
    {
        for (int i = 0; i < 2 && !text.empty(); ++i)
            text.replace(m_random.bounded(int(text.size())), m_random.bounded(3),
                         pick({"", "\"", "{", "}", "[", ",", "/*", "//", "\n", "\\", "=", "."}));
        return text;
    }

private:
    std::string pick(const std::vector<std::string>& choices)
    {
        return choices.at(m_random.bounded(int(choices.size())));
    }

    std::string lines(const std::vector<std::string>& choices)
    {
        std::string text;
        for (const std::string& line : choices)
            text += chance(2) ? line + m_lineEnd : "";
        return text;
    }

    std::string gap()
    {
        std::string text;
        for (int i = m_random.bounded(3); i > 0; --i)
            text += pick({" ", "\t", m_lineEnd, m_lineEnd + "    ", "/* \"servers\": {, */",
                          "// é \"}, /*" + m_lineEnd, "/*" + m_lineEnd + " // */"});
        return text;
    }

    std::string loosely(const Json& value)
    {
        if (!value.is_structured())
            return dumpJson(value);
        std::vector<std::string> parts;
        for (const auto& item : value.items())
            parts.push_back(gap() + (value.is_object() ? quoteJson(item.key()) + gap() + ':' + gap() : "")
                            + loosely(item.value()) + gap());
        const std::string inside = joined(parts, ",") + (!parts.empty() && chance(3) ? "," : "") + gap();
        return value.is_object() ? '{' + inside + '}' : '[' + inside + ']';
    }

    QRandomGenerator m_random;
    std::string m_lineEnd;
};

/// With a null entry, takes the entry out. Gives the error's code where that fails.
std::string editedConfig(const std::string& text, const ConfigFormat& format, const std::string& name,
                         const Json& entry)
{
    const auto document = ConfigDocument::parse(text, format);
    if (!document)
        return document.error().code;
    const auto edited = entry.is_null() ? (*document)->without(name) : (*document)->with(name, entry);
    return edited ? *edited : edited.error().code;
}

} // namespace

class ConfigDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void addingThenRemovingRestoresEveryByte()
    {
        for (quint32 seed = 0; seed < 1200; ++seed) {
            ConfigGenerator generate(seed);
            const ConfigFormat& format = seed % 3 == 0 ? tomlConfig : jsonConfig;
            const std::string original = format.syntax == Syntax::Toml ? generate.toml() : generate.json();
            const auto edit = [&](const std::string& text, const std::string& name, const Json& entry) {
                return editedConfig(text, format, name, entry);
            };

            const Json entry = generate.entry();
            std::string text = edit(original, "ours", entry);
            const auto parsed = ConfigDocument::parse(text, format);
            QVERIFY2(parsed && member((*parsed)->servers(), "ours") == entry,
                     joined({original, text}, " → ").c_str());
            QCOMPARE(edit(text, "ours", entry), text);
            const auto scaffold = Scaffold::between(original, edit(text, "ours", nullptr));

            text = edit(edit(text, "ours too", generate.entry()), "ours", generate.entry());
            const bool oldestFirst = generate.chance(2);
            text = edit(text, oldestFirst ? "ours" : "ours too", nullptr);
            text = edit(text, oldestFirst ? "ours too" : "ours", nullptr);
            QCOMPARE(scaffold ? scaffold->takenFrom(text) : text, original);
        }
    }

    void anyEntryCanBeRemovedOrReplaced()
    {
        for (quint32 seed = 0; seed < 400; ++seed) {
            ConfigGenerator generate(seed);
            const auto document = *ConfigDocument::parse(generate.json(), jsonConfig);
            for (const auto& server : document->servers().items()) {
                QVERIFY2(document->without(server.key()), document->text().c_str());
                QVERIFY2(document->with(server.key(), generate.entry()), document->text().c_str());
            }
        }
    }

    void damagedTextIsEditedRightlyOrRefused()
    {
        int refused = 0;
        for (quint32 seed = 0; seed < 1500; ++seed) {
            ConfigGenerator generate(seed);
            const ConfigFormat& format = seed % 2 == 0 ? tomlConfig : jsonConfig;
            const std::string text = generate.damaged(seed % 2 == 0 ? generate.toml() : generate.json());
            const std::string edited = editedConfig(text, format, "ours", {{"url", "u"}});
            if (edited.starts_with("config_"))
                ++refused;
            else
                QVERIFY((*ConfigDocument::parse(edited, format))->servers().contains("ours"));
        }
        QVERIFY(refused > 500 && refused < 1400);
    }

    void followsTheStyleOfTheFile()
    {
        const Json entry{{"url", "u"}, {"headers", {{"A", "b"}}}};
        QCOMPARE(editedConfig("{\r\n\t\"servers\": { // mine\r\n\t\t\"a\": 1,\r\n\t},\r\n}", jsonConfig, "n",
                              entry),
                 "{\r\n\t\"servers\": { // mine\r\n\t\t\"n\": {\r\n\t\t\t\"url\": "
                 "\"u\",\r\n\t\t\t\"headers\": {\r\n"
                 "\t\t\t\t\"A\": \"b\"\r\n\t\t\t}\r\n\t\t},\r\n\t\t\"a\": 1,\r\n\t},\r\n}");
        QCOMPARE(
            editedConfig(R"({ /* mine */ "servers":{"a":{"url":"x"},}, })", jsonConfig, "n", {{"url", "u"}}),
            R"({ /* mine */ "servers":{"n": { "url": "u" },"a":{"url":"x"},}, })");
        QCOMPARE(editedConfig("model = 'o3'\n", tomlConfig, "n", entry),
                 "model = 'o3'\n\n[servers.n]\nurl = \"u\"\nheaders = { A = \"b\" }\n");
    }

    void anUpdateKeepsCommentsInsideTheEntry()
    {
        const Json entry{{"url", "new"}, {"off", true}};
        QCOMPARE(editedConfig(R"({"servers":{"n":{/*é*/"url":"old","off":true}}})", jsonConfig, "n", entry),
                 R"({"servers":{"n":{/*é*/"url":"new","off":true}}})");
        QCOMPARE(editedConfig("[servers.n]\noff=true # why\nurl = 'öld' # é", tomlConfig, "n", entry),
                 "[servers.n]\noff=true # why\nurl = \"new\" # é");
    }

    void removesATomlEntryWhereverItsPartsAre()
    {
        QCOMPARE(
            editedConfig(
                "[servers.n]\nargs = [\n 'a',\n]\n\n# about b\n[b]\nx = 1\n\n[servers.n.env]\nK = '''\n'''",
                tomlConfig, "n", nullptr),
            "\n# about b\n[b]\nx = 1\n");
        QCOMPARE(editedConfig("[servers]\nn.url = 'x'\nm = 1\nn.env = { a = 1 }\n", tomlConfig, "n", nullptr),
                 "[servers]\nm = 1\n");
    }

    void takesWhatJavaScriptWrites()
    {
        QCOMPARE(codeOf(ConfigDocument::parse(R"({"a":"cut \ud83d","b":"\udc00\ud83d\ude00\\ud83d"})",
                                              jsonConfig)),
                 "ok");
    }

    void namesWhatIsWrong()
    {
        const auto complaint = [](const std::string& text, const ConfigFormat& format) {
            const auto document = ConfigDocument::parse(text, format);
            return document ? "ok" : document.error().english();
        };
        QCOMPARE(complaint("{ /* a\n b */ \"x\": 1 2 }", jsonConfig),
                 "This is not valid JSON: see line 2, column 14.");
        QCOMPARE(complaint("{,}", jsonConfig), "This is not valid JSON: see line 1, column 2.");
        QCOMPARE(complaint("{} /* open", jsonConfig), "This is not valid JSON: see line 1, column 4.");
        QCOMPARE(complaint("a = 1\nb = secret", tomlConfig), "This is not valid TOML: see line 2, column 5.");
        QCOMPARE(complaint("{\"servers\":{},\n\"servers\":{}}", jsonConfig),
                 "“servers” appears a second time on line 2.");
        QCOMPARE(complaint(R"({"servers":[]})", jsonConfig), "Its “servers” is not a set of named servers.");
        QCOMPARE(complaint("[]", jsonConfig), "It does not hold settings in braces.");
    }
};

AIK_SUITE(ConfigDocumentTest)

} // namespace aik::test

#include "ConfigDocumentTest.moc"
