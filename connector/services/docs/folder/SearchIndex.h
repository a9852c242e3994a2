#pragma once

#include "services/docs/folder/Page.h"
#include "services/docs/folder/SearchQuery.h"
#include "services/docs/folder/Stemmer.h"

namespace aik {

struct SearchHit {
    const Page* page;
    double score;
};

struct SearchResult {
    std::vector<SearchHit> hits; ///< The best first.
    std::size_t total = 0;
    bool hasAllTerms = false; ///< Otherwise no page has them all, and these have some.
};

/// An FTS5 index in memory that keeps no text, ranked by BM25. Throws Failure.
class SearchIndex {
public:
    using Row = std::size_t;

    struct Match {
        Row row;
        double frequency = 0; ///< Weighted by column.
        bool isInTitle = false;
    };

    SearchIndex();

    /// For a Transaction around many changes.
    Database& database() { return m_database; }
    const Stemmer& stemmer() const { return m_stemmer; }

    /// `page` must stay where it is until it is removed. `labels` count more than `text`, and its title most.
    Row add(const Page& page, std::string_view labels, std::string_view text);
    /// Without its text FTS5 cannot delete a row, so the row stays and is passed over.
    void remove(Row row);
    /// Whether so much is passed over that a new index would pay.
    bool isWasteful() const;

    SearchResult search(const std::vector<SearchTerm>& terms, std::size_t limit);

private:
    struct Document {
        const Page* page; ///< Null once removed.
        std::size_t size;
    };

    Database m_database;
    Stemmer m_stemmer;
    std::vector<Document> m_documents; ///< By row.
    std::size_t m_liveCount = 0;
    std::size_t m_liveSize = 0;
    std::size_t m_removedSize = 0;
    std::vector<Match> m_matches; ///< Of the term that was looked up last.
};

} // namespace aik
