#include "services/relay/ToolRepair.h"
#include "services/relay/SchemaRepair.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {

class ToolRepairTest : public QObject {
    Q_OBJECT

    /// The JSON here is written with single quotes.
    static std::string swapped(std::string text, char from = '\'', char to = '"')
    {
        std::replace(text.begin(), text.end(), from, to);
        return text;
    }

    /// The repaired tool, or the code of why it is set aside.
    static std::string repaired(const std::string& tool, bool forModernApp = false)
    {
        RawObject definition = *RawObject::split(swapped(tool));
        const auto outcome = repairTool(definition, *parseJson(swapped(tool)), forModernApp);
        return outcome ? swapped(definition.dump(), '"', '\'') : outcome.error().code;
    }

    static std::string input(const std::string& schema)
    {
        return swapped(dumpJson(*repairedInputSchema(*parseJson(swapped(schema)))), '"', '\'');
    }

private slots:
    void leavesASoundToolAsItIs()
    {
        const std::string tool =
            "{'name':'a','x-new':1.10,'inputSchema':{'type':'object','properties':{'z':{'$ref':'#/$defs/"
            "a%20b'},"
            "'required':{'const':{'$ref':'data'}},'me':{'$ref':'#'}},'$defs':{'a b':{'pattern':'(?i)x'}}}}";
        QCOMPARE(repaired(tool), tool);
    }

    void dropsMembersOfTheWrongType()
    {
        QCOMPARE(
            repaired(
                "{'name':'a','description':null,'icons':[1],'annotations':{'readOnlyHint':'yes','x':1}}"),
            "{'name':'a','annotations':{'x':1},'inputSchema':{'type':'object'}}");
        QCOMPARE(input("{'required':null,'properties':{'a':{'type':'int','required':true},'b':true,'c':7,"
                       "'d':{'$ref':'#/gone'},'e':{'$ref':'https://example.com/s'},'f':{'type':'array'}}}"),
                 "{'properties':{'a':{},'b':{},'c':{},'d':{},'e':{},'f':{'items':{},'type':'array'}},'type':'"
                 "object'}");
    }

    void flattensTheRoot()
    {
        QCOMPARE(input("{'anyOf':[{'properties':{'k':{'const':1},'a':{}},'required':['a']},{'properties':{'k'"
                       ":{'const':2}}}],"
                       "'allOf':[{'$ref':'#'},{'required':['k']}]}"),
                 "{'properties':{'a':{},'k':{'anyOf':[{'const':1},{'const':2}]}},'required':['k'],'type':'"
                 "object'}");
    }

    void renamesArgumentsOrSetsTheToolAside()
    {
        QCOMPARE(repaired("{'inputSchema':{'properties':{'$top':{}},'required':['$top']}}"),
                 "{'inputSchema':{'properties':{'_top':{}},'required':['_top'],'type':'object'}}");
        QCOMPARE(repaired("{'inputSchema':{'properties':{'$top':{},'_top':{}}}}"), "tool_unusable");
        QCOMPARE(repaired("{'inputSchema':{'type':'string'}}"), "tool_unusable");
    }

    void keepsOnlyOutputSchemasThatTheAppCanCompile()
    {
        const auto keepsPattern = [](const char* pattern) {
            return repairedOutputSchema({{"pattern", pattern}}).contains("pattern");
        };
        QVERIFY(keepsPattern("^(?:\\d{4}|[a-z\\-]+)(?<n>\\.\\u00e9)$"));
        for (const char* foreign : {"(?P<n>a)", "(?i)a", "\\Aa\\Z", "a\\_b", "(a"})
            QVERIFY2(!keepsPattern(foreign), foreign);
        const std::string list = "{'inputSchema':{'type':'object'},'outputSchema':{'type':'array'}}";
        QCOMPARE(repaired(list, true), list);
        QCOMPARE(repaired(list, false), "{'inputSchema':{'type':'object'}}");
    }

    void anyValueAtAnyKeywordGivesAnObjectRootThatNeedsNoSecondRepair()
    {
        const std::array keywords{"properties", "anyOf", "allOf", "$ref", "required",
                                  "items",      "$defs", "not",   "if"};
        QRandomGenerator random(5);
        for (int round = 0; round < 1000; ++round) {
            Json schema = randomJson(random, 2);
            for (int depth = 0; depth < 3; ++depth) {
                schema =
                    Json{{keywords.at(random.bounded(9)), round % 2 == 0 ? Json::array({schema}) : schema},
                         {keywords.at(random.bounded(9)), randomJson(random, 2)}};
            }
            const Json once = *repairedInputSchema(schema);
            QCOMPARE(stringMember(once, "type"), "object");
            QVERIFY(!once.contains("anyOf") && !once.contains("allOf") && !once.contains("$ref"));
            QCOMPARE(dumpJson(*repairedInputSchema(once)), dumpJson(once));
        }
    }
};

AIK_SUITE(ToolRepairTest)

} // namespace aik::test

#include "ToolRepairTest.moc"
