#include "services/Yaml.h"
#include "support/Suite.h"

namespace aik::test {

class YamlTest : public QObject {
    Q_OBJECT

    static std::string read(std::string_view text, const YamlOptions& options = {})
    {
        const auto parsed = parseYaml(text, options);
        return parsed ? dumpJson(*parsed) : parsed.error().code;
    }

private slots:
    void followsTheCoreSchema()
    {
        QCOMPARE(read("[yes, No, on, 2024-01-02, 1_000, 1.2.3, .inf, '1', !!str 2, -., e5, +-1]"),
                 R"(["yes","No","on","2024-01-02","1_000","1.2.3",".inf","1","2","-.","e5","+-1"])");
        QCOMPARE(read("[~, NULL, True, 010, 0x1f, 0o17, -3, +4, .5, 1e3, 18446744073709551615]"),
                 "[null,null,true,10,31,15,-3,4,0.5,1000.0,18446744073709551615]");
        QCOMPARE(read("200: a\n1.10: b\nnull:"), R"({"1.10":"b","200":"a","null":null})");
        QCOMPARE(read("[1.10, 007, 12, 0.5]", {.keepsSpelling = true}), R"(["1.10","007",12,0.5])");
        QCOMPARE(read(""), "null");
        QCOMPARE(read("# nothing\n"), "null");
        QCOMPARE(read("\xEF\xBB\xBF---\r\na: |\r\n  b\r\n  c\r\n"), R"({"a":"b\nc\n"})");
    }

    void mergesBelowOwnKeysAndInOrder()
    {
        QCOMPARE(
            read("- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- {x: 0, <<: [*a, *b]}\n- {<<: *a, y: 3, '<<': 4}"),
            R"([{"x":1,"y":1},{"y":2,"z":2},{"x":0,"y":1,"z":2},{"<<":4,"x":1,"y":3}])");
        QCOMPARE(read("<<: 1"), "yaml_invalid");
    }

    void boundsDepthAndAliases()
    {
        const auto nested = [](std::size_t depth, const std::string& inner = {}) {
            return std::string(depth, '[') + inner + std::string(depth, ']');
        };
        QCOMPARE(read(nested(64)), nested(64));
        QCOMPARE(read(nested(65)), "yaml_too_deep");
        QCOMPARE(read(nested(1000000)), "yaml_too_deep");
        QCOMPARE(read("a: &a " + nested(40) + "\nb: " + nested(40, "*a")), "yaml_too_deep");
        QCOMPARE(read("&a [*a]"), "yaml_invalid");
        std::string doubling = "- &a x\n";
        for (int i = 0; i < 40; ++i)
            doubling += "- &a [*a, *a]\n";
        QCOMPARE(read(doubling), "yaml_too_large");
    }

    void namesThePosition()
    {
        QCOMPARE(parseYaml("a: 1\nb: c: d").error().summary.english(),
                 "This is not valid YAML: see line 2, column 5.");
        QCOMPARE(parseYaml("a: 1\nb: \x01").error().summary.english(),
                 "This is not valid YAML: see line 2, column 4.");
    }
};

AIK_SUITE(YamlTest)

} // namespace aik::test

#include "YamlTest.moc"
