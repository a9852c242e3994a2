#include "base/JsonGrammar.h"
#include "services/ApiPath.h"
#include "services/ToolNames.h"
#include "services/openapi/ApiReply.h"
#include "services/openapi/ApiSurface.h"
#include "services/openapi/JsonCut.h"
#include "services/openapi/ParameterStyles.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {
namespace {

// The slashes are escaped because moc would take two in a row for a comment.
const char* const documentWithEveryKeyword = R"({"openapi":"3.0.0","security":[{"k":["s"]}],
  "servers":[{"url":"https:\/\/{h}/v","variables":{"h":{"default":"a.test"}}}],
  "paths":{"/a/{id}":{"parameters":[{"name":"id","in":"path","style":"label","schema":{"type":"string"}}],
    "post":{"operationId":"a","tags":["t"],"x-cost":2,"servers":[{"url":"/w"}],
      "parameters":[{"name":"q","in":"query","content":{"application/json":{"schema":{"enum":[1]}}}}],
      "requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/A"}}}},
      "responses":{"200":{"content":{"application/json":{"examples":{"e":{"value":[1]}}}}}}}}},
  "components":{"securitySchemes":{"k":{"type":"apiKey","in":"header","name":"K"}},
    "schemas":{"A":{"allOf":[{"required":["b"],"additionalProperties":{"const":1}}],"nullable":true,
      "properties":{"b":{"type":["array"],"items":{"$ref":"#/components/schemas/A"},"minItems":1},
        "c":{"oneOf":[{"type":"number","minimum":0,"default":1}],"readOnly":true}}}}}})";

void collectNodes(Json& value, std::vector<Json*>& nodes)
{
    nodes.push_back(&value);
    if (value.is_structured()) {
        for (Json& child : value)
            collectNodes(child, nodes);
    }
}

} // namespace

class OpenApiTest : public QObject {
    Q_OBJECT

private slots:
    void writesEachParameterStyle()
    {
        using Style = Parameter::Style;
        const Json list{"a", "b c"};
        const Json object{{"G", 2}, {"R", 1.0}};
        const auto inPath = [](Style style, bool explodes, const Json& value) {
            return inPathStyle({.name = "p", .style = style, .explodes = explodes}, value);
        };
        const auto inQuery = [](Style style, bool explodes, const Json& value) {
            std::string query;
            appendInQueryStyle(query, {.name = "p", .style = style, .explodes = explodes}, value);
            return query;
        };
        QCOMPARE(inPath(Style::Plain, false, object), "G,2,R,1");
        QCOMPARE(inPath(Style::Plain, true, object), "G=2,R=1");
        QCOMPARE(inPath(Style::Label, true, list), ".a.b%20c");
        QCOMPARE(inPath(Style::Matrix, false, list), ";p=a,b%20c");
        QCOMPARE(inPath(Style::Matrix, true, object), ";G=2;R=1");
        QCOMPARE(inQuery(Style::Plain, true, list), "p=a&p=b%20c");
        QCOMPARE(inQuery(Style::Plain, true, object), "G=2&R=1");
        QCOMPARE(inQuery(Style::SpaceDelimited, false, list), "p=a%20b%20c");
        QCOMPARE(inQuery(Style::AsJson, false, Json::array({1})), "p=%5B1%5D");
    }

    void blocksHoweverAPatternIsTyped()
    {
        for (const char* pattern : {"/admin/*", " Admin/* ", "/admin/{id}", "*/5", "/admin//5/"}) {
            QCOMPARE(codeOf(PathBlocker({pattern}).check("/x/../ADMIN/%35")), "path_blocked");
            QCOMPARE(codeOf(PathBlocker({pattern}).check("/administration/6")), "ok");
        }
        QCOMPARE(codeOf(PathBlocker({"/admin/*"}).check("/admin/x%2F..%2F..%2Fopen")), "path_blocked");
    }

    void namesDoNotDependOnOrder()
    {
        std::vector<WantedName> wanted{{"a.b"}, {"a:b"}, {"a_b"}, {std::string(70, 'x')}, {"c.d"}};
        const auto forward = toolNamesFor("service", wanted);
        std::reverse(wanted.begin(), wanted.end());
        const auto backward = toolNamesFor("service", wanted);
        QVERIFY(std::equal(forward.begin(), forward.end(), backward.rbegin()));
        QCOMPARE(std::set(forward.begin(), forward.end()).size(), 5U);
        QCOMPARE(forward[2] + ' ' + forward[4], "a_b c_d");
        QCOMPARE(forward[3].size(), 50U);
    }

    void cutJsonIsValidAndFits()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 1500; ++round) {
            const Json value{
                {"items", {randomJson(random), randomJson(random), randomJson(random)}},
                {randomText(random), randomText(random) + randomText(random) + std::string(40, '"')}};
            const std::size_t room = 64 + random.bounded(300);
            const CutJson cut = cutJson(value.dump(1, ' ', round % 2 == 0), room);
            const auto parsed = parseJson(cut.text);
            QVERIFY2(parsed && cut.text.size() <= room, cut.text.c_str());
            QCOMPARE(cut.losses.empty(), *parsed == value);
        }
    }

    void aTextWithHalfSurrogatePairsIsCutBetweenEscapes()
    {
        std::string text;
        for (int i = 0; i < 20; ++i)
            text += "\\ud83dx\\u00e9";
        for (std::size_t room = 64; room < 80; ++room) {
            const CutJson cut = cutJson('"' + text + '"', room);
            QVERIFY2(isJson(cut.text), cut.text.c_str());
        }
    }

    void resultKeepsToTheSmallestLimit()
    {
        Json body;
        for (int i = 0; i < 20; ++i)
            body[std::string(60, 'k') + std::to_string(i)] = std::vector<std::string>(500, "item");
        const HttpResponse response{
            429, {{"Retry-After", "5"}, {"Link", std::string(120, 'l')}}, dumpJson(body)};
        const Reply reply = replyFor(response, {}, OpenApiMode::Explore, 1024);
        const std::string text =
            stringMember(Json::parse(*std::get<RawObject>(reply.answer).find("content"))[0], "text");
        QVERIFY2(text.size() <= 1024 && member(Json::parse(text), "truncated") == true, text.c_str());
    }

    void anyDamageToADocumentGivesToolsOrAReason()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 1500; ++round) {
            Json document = Json::parse(documentWithEveryKeyword);
            std::vector<Json*> nodes;
            collectNodes(document, nodes);
            const auto anyNode = [&] { return nodes[random.bounded(static_cast<int>(nodes.size()))]; };
            Json damage = round % 2 == 0 ? randomJson(random, 1) : *anyNode();
            *anyNode() = std::move(damage);
            auto api = importOpenApi(dumpJson(document));
            if (!api) {
                QCOMPARE(api.error().code, "document_invalid");
                continue;
            }
            const ApiSurface surface(std::move(*api), {"s", OpenApiSource()});
            QCOMPARE(surface.catalog()->tools().size() + surface.catalog()->setAside.size(),
                     surface.document().endpoints.size());
        }
    }

    void referencesThatMultiplyStayBounded()
    {
        Json document = Json::parse(documentWithEveryKeyword);
        Json& schemas = document["components"]["schemas"];
        const auto to = [](int level) {
            return Json{{"$ref", "#/components/schemas/L" + std::to_string(level)}};
        };
        schemas["A"] = to(0);
        for (int level = 0; level < 40; ++level)
            schemas["L" + std::to_string(level)] = {{"anyOf", Json(std::size_t{10}, to((level + 1) % 40))}};
        const auto api = importOpenApi(dumpJson(document));
        QVERIFY(api->endpoints.at(0).isOffered());
        QVERIFY(dumpJson(api->endpoints[0].inputSchema).size() < 64 * limits::kibibyte);
    }
};
AIK_SUITE(OpenApiTest)

} // namespace aik::test

#include "OpenApiTest.moc"
