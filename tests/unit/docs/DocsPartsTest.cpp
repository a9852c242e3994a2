#include "services/docs/Toolset.h"
#include "services/docs/folder/SearchIndex.h"
#include "services/docs/folder/Snippet.h"
#include "services/docs/folder/Words.h"
#include "services/docs/site/SiteCache.h"
#include "support/RandomJson.h"
#include "support/Suite.h"

namespace aik::test {
namespace {

std::string randomMarkdown(QRandomGenerator& random)
{
    static constexpr auto pieces = names(
        "---\n", "\n", "\r\n", " ", "[[", "]]", "|", "#", "`", "```\n", "<", ">", "<!--", "[a](b)", "*", "\"",
        "title: ", "goal: ", "é", "e\u0301", "連接", "ｶﾞ", "\xff", "\xe2\x80", "OR", "word", "\\", "&amp;");
    std::string text;
    for (int left = random.bounded(40); left > 0; --left)
        text += random.bounded(8) == 0 ? randomText(random)
                                       : pieces.at(random.bounded(int(pieces.size()))).data();
    return text;
}

} // namespace

class DocsPartsTest : public QObject {
    Q_OBJECT

private slots:
    void eachToolsExampleFitsItsSchema()
    {
        QCOMPARE(docsToolset().entries.size(), enumNames<DocsTool>.size());
        for (const ToolsetEntry& entry : docsToolset().entries) {
            const auto example = parseJson(entry.description.substr(entry.description.find('{')));
            QCOMPARE(codeOf(example), "ok");
            QCOMPARE(codeOf(ArgumentSchema(entry.inputSchema).check(*example)), "ok");
        }
    }

    void theCacheKeepsAManifestOneMinuteAndAPageFive()
    {
        const auto at = [start = SiteCache::Clock::now()](int seconds) {
            return start + std::chrono::seconds(seconds);
        };
        SiteCache cache;
        cache.keepManifest(std::make_shared<std::vector<ManifestEntry>>(), at(0));
        cache.keepPage("a", "text", at(0));
        QVERIFY(cache.manifest(at(59)));
        QVERIFY(!cache.manifest(at(60)));
        QCOMPARE(*cache.page("a", at(299)), "text");
        QVERIFY(!cache.page("a", at(300)));
    }

    void wordsOfAnyBytesAreInOrderAndHoldNoQuote()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            const std::string text = randomMarkdown(random);
            std::size_t end = 0;
            for (Words words(text); words.next(); end = words.end()) {
                QVERIFY(words.start() >= end && words.end() > words.start() && words.end() <= text.size());
                QCOMPARE(words.folded().find('"'), std::string::npos);
            }
        }
    }

    void anyPageIsFoundByItsOwnText()
    {
        QRandomGenerator random(2);
        SearchIndex index;
        int searched = 0;
        for (int round = 0; round < 1000; ++round) {
            const auto text = PageText::from(randomMarkdown(random));
            if (!text)
                continue;
            const Prose prose = readMarkdown(text->markdown(), round % 2 == 0 ? "a.md" : "a.mdx");
            const Page page = Page::from("a.md", *text, prose);
            const auto terms = parseSearchQuery(prose.text).orThrow();
            const SearchIndex::Row row = index.add(page, "", prose.text);
            const SearchResult found = index.search(terms, 10);
            QVERIFY2(terms.empty() || (found.hasAllTerms && found.total == 1), prose.text.c_str());
            QVERIFY(QByteArrayView(snippetOf(prose.text, terms, index.stemmer())).isValidUtf8());
            index.remove(row);
            searched += terms.empty() ? 0 : 1;
        }
        QVERIFY(searched > 300);
    }
};

AIK_SUITE(DocsPartsTest)

} // namespace aik::test

#include "DocsPartsTest.moc"
