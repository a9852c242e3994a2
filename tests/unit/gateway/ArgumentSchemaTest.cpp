#include "services/ArgumentSchema.h"
#include "support/Suite.h"

namespace aik::test {
namespace {

/// Both are JSON with single quotes in place of double ones.
Result<> checkValue(std::string schema, std::string value)
{
    std::replace(schema.begin(), schema.end(), '\'', '"');
    std::replace(value.begin(), value.end(), '\'', '"');
    return ArgumentSchema({{"type", "object"}, {"properties", {{"a", Json::parse(schema)}}}})
        .check({{"a", Json::parse(value)}});
}

} // namespace

class ArgumentSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void neverRejectsAValidCall()
    {
        for (const auto& [schema, value] : std::vector<std::pair<std::string, std::string>>{
                 {"{'pattern':'^.{1,4}$','maxLength':4}", "'José'"},
                 {"{'type':'integer'}", "5.0"},
                 {"{'type':'integer','minimum':0}", "18446744073709551615"},
                 {"{'type':'integer'}", "123456789012345678901234567890"},
                 {"{'type':'number','multipleOf':0.01}", "19.99"},
                 {"{'type':['string','null'],'format':'date'}", "null"},
                 {"{'oneOf':[{'pattern':'^a'},{'pattern':'^b'}]}", "'a'"},
                 {"{'not':{'pattern':'^a'}}", "'b'"},
                 {"{'prefixItems':[{'type':'string'}],'items':{'type':'integer'}}", "['a',1]"},
                 {"{'patternProperties':{'^x':{}},'additionalProperties':false}", "{'x1':1}"},
                 {"{'$ref':'https://schemas.example/a.json'}", "1"},
                 {"{'enum':[1,2]}", "2.0"},
                 {"{'type':'file'}", "1"}})
            QVERIFY2(checkValue(schema, value), schema.c_str());
    }

    void rejectsAndSaysWhere()
    {
        for (const auto& [schema, value, hint] : std::vector<std::array<std::string, 3>>{
                 {"{'type':'integer'}", "'5'", "\"a\": It must be of type \"integer\""},
                 {"{'type':'integer'}", "5.5", "integer"},
                 {"{'items':{'enum':['x']}}", "['x','y']", "\"a.1\": It must be one of [\"x\"]"},
                 {"{'required':['id']}", "{}", "id"},
                 {"{'maxItems':1}", "[1,2]", "1"},
                 {"{'additionalProperties':false}", "{'typo':1}", "no such member: 'typo'"},
                 {"{'maximum':9}", "10", "equal to 9. "}}) {
            const Result<> checked = checkValue(schema, value);
            QCOMPARE(codeOf(checked), "invalid_arguments");
            QVERIFY2(checked.error().english().find(hint) != std::string::npos,
                     checked.error().english().c_str());
        }
    }
};

AIK_SUITE(ArgumentSchemaTest)

} // namespace aik::test

#include "ArgumentSchemaTest.moc"
