#include "services/docs/folder/SearchIndex.h"

#include "base/Limits.h"
#include "base/Strings.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace aik {
namespace {

constexpr std::array<double, 3> columnWeights{12, 3, 1};
constexpr double saturation = 1.2;
constexpr double lengthInfluence = 0.75;
/// More occurrences hardly change a score, and not reading them keeps common words fast.
constexpr int mostOccurrences = 10;
/// Keeps BM25's length correction from burying a long page that has the word in its title.
constexpr double titleBonus = 1.5;

int collectMatch(const Fts5ExtensionApi* api, Fts5Context* row, void* matches)
{
    SearchIndex::Match match{static_cast<SearchIndex::Row>(api->xRowid(row))};
    Fts5PhraseIter occurrence;
    int column = -1;
    int offset = 0;
    api->xPhraseFirst(row, 0, &occurrence, &column, &offset);
    match.isInTitle = column == 0;
    for (int seen = 0; column >= 0 && seen < mostOccurrences; ++seen) {
        match.frequency += columnWeights.at(column);
        api->xPhraseNext(row, &occurrence, &column, &offset);
    }
    static_cast<std::vector<SearchIndex::Match>*>(matches)->push_back(match);
    return SQLITE_OK;
}

/// Visits all matches from within the first, which is several times faster than FTS5's bm25() on each row.
void collectMatches(const Fts5ExtensionApi* api, Fts5Context* row, sqlite3_context* result, int /*count*/,
                    sqlite3_value** /*arguments*/)
{
    if (const int status = api->xQueryPhrase(row, 0, api->xUserData(row), collectMatch); status != SQLITE_OK)
        sqlite3_result_error_code(result, status);
}

} // namespace

SearchIndex::SearchIndex()
    : m_stemmer(m_database)
{
    fts5_api& api = m_stemmer.api();
    if (api.xCreateFunction(&api, "collect_matches", &m_matches, collectMatches, nullptr) != SQLITE_OK)
        m_database.fail();
    // An index is thrown away after a failure, so a merge need not keep a copy of what it replaces.
    m_database.runScript("PRAGMA journal_mode = OFF; PRAGMA secure_delete = OFF");
    m_database.runScript("CREATE VIRTUAL TABLE pages USING fts5(title, labels, text, content = '', "
                         "columnsize = 0, tokenize = 'porter words');"
                         "INSERT INTO pages(pages, rank) VALUES ('hashsize', 4194304);"
                         // Merging a few large segments costs more than searching them side by side.
                         "INSERT INTO pages(pages, rank) VALUES ('automerge', 16)");
}

SearchIndex::Row SearchIndex::add(const Page& page, std::string_view labels, std::string_view text)
{
    const Row row = m_documents.size();
    m_database.run("INSERT INTO pages(rowid, title, labels, text) VALUES (?, ?, ?, ?)",
                   static_cast<std::int64_t>(row), page.title + '\n' + joined(page.aliases, "\n"), labels,
                   text);
    m_documents.push_back({&page, page.title.size() + labels.size() + text.size()});
    ++m_liveCount;
    m_liveSize += m_documents.back().size;
    return row;
}

void SearchIndex::remove(Row row)
{
    m_documents[row].page = nullptr;
    --m_liveCount;
    m_liveSize -= m_documents[row].size;
    m_removedSize += m_documents[row].size;
}

bool SearchIndex::isWasteful() const
{
    return m_removedSize > m_liveSize + limits::mebibyte;
}

SearchResult SearchIndex::search(const std::vector<SearchTerm>& terms, std::size_t limit)
{
    struct Tally {
        double score = 0;
        std::size_t terms = 0;
    };
    std::vector<Tally> tallies(m_documents.size());
    const double averageSize = double(m_liveSize) / double(std::max<std::size_t>(m_liveCount, 1));
    SearchResult result;
    for (const SearchTerm& term : terms) {
        m_matches.clear();
        m_database.run("SELECT collect_matches(pages) FROM pages WHERE pages MATCH ? LIMIT 1",
                       '"' + term.words + (term.isPrefix ? "\"*" : "\""));
        std::erase_if(m_matches,
                      [this](const Match& match) { return m_documents[match.row].page == nullptr; });
        const double rarity =
            std::log1p((double(m_liveCount - m_matches.size()) + 0.5) / (double(m_matches.size()) + 0.5));
        for (const Match& match : m_matches) {
            const double length = double(m_documents[match.row].size) / averageSize;
            const double damping = saturation * (1 - lengthInfluence + lengthInfluence * length);
            Tally& tally = tallies[match.row];
            tally.score += rarity
                           * (match.frequency * (saturation + 1) / (match.frequency + damping)
                              + (match.isInTitle ? titleBonus : 0));
            result.hasAllTerms = ++tally.terms == terms.size() || result.hasAllTerms;
        }
    }

    const std::size_t needed = result.hasAllTerms ? terms.size() : 1;
    for (Row row = 0; row < tallies.size(); ++row) {
        if (tallies[row].terms >= needed)
            result.hits.push_back({m_documents[row].page, tallies[row].score});
    }
    result.total = result.hits.size();
    const auto last = result.hits.begin() + static_cast<std::ptrdiff_t>(std::min(limit, result.total));
    std::partial_sort(
        result.hits.begin(), last, result.hits.end(), [](const SearchHit& left, const SearchHit& right) {
            return left.score != right.score ? left.score > right.score : left.page->slug < right.page->slug;
        });
    result.hits.erase(last, result.hits.end());
    return result;
}

} // namespace aik
