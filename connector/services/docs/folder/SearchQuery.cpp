#include "services/docs/folder/SearchQuery.h"

#include "base/Strings.h"
#include "services/docs/folder/Words.h"

#include <algorithm>

namespace aik {
namespace {

constexpr std::size_t mostQueryWords = 256;
constexpr std::size_t shortestPrefix = 3;

struct QueryWord {
    std::string folded;
    bool isUnspaced;
    bool isQuoted;
    bool startsGroup; ///< `foo_bar`, `v1.2` and a quoted phrase are each one group.
    bool hasStar;
};

std::vector<QueryWord> wordsOfQuery(std::string_view query)
{
    std::vector<QueryWord> result;
    bool isQuoted = false;
    std::size_t gapStart = 0;
    for (Words words(query); result.size() <= mostQueryWords && words.next(); gapStart = words.end()) {
        const std::string_view gap = query.substr(gapStart, words.start() - gapStart);
        const auto quotes = std::count(gap.begin(), gap.end(), '"');
        // A quote that is never closed means nothing.
        if (quotes % 2 == 1)
            isQuoted = !isQuoted && query.find('"', words.end()) != std::string_view::npos;
        const bool isJoined = !result.empty() && quotes == 0
                              && (isQuoted
                                  || (result.back().isUnspaced == words.isUnspaced()
                                      && gap.find_first_not_of("-_./:'@") == std::string_view::npos));
        result.push_back({words.folded(), words.isUnspaced(), isQuoted, !isJoined,
                          query.substr(words.end()).starts_with('*')});
    }
    return result;
}

} // namespace

Result<std::vector<SearchTerm>> parseSearchQuery(std::string_view query)
{
    const std::vector<QueryWord> words = wordsOfQuery(query);
    if (words.size() > mostQueryWords)
        return Error{"query_too_long", Text::tr("The query has more than %1 words.").arg(mostQueryWords),
                     Text::tr("Search for a few distinctive words.")};

    std::vector<SearchTerm> terms;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const QueryWord& word = words[i];
        if (word.startsGroup) {
            const bool isLetters = word.folded.find_first_of("0123456789") == std::string::npos;
            terms.push_back(
                {word.folded, false,
                 isLetters && !word.isQuoted && !word.isUnspaced && word.folded.size() >= shortestPrefix});
        } else if (word.isUnspaced && !word.isQuoted && !words[i - 1].startsGroup) {
            // Where the words of such a run end is unknown, so each pair of characters is a term.
            terms.push_back({words[i - 1].folded + ' ' + word.folded});
        } else {
            terms.back() = {terms.back().words + ' ' + word.folded};
        }
        terms.back().isPrefix = word.hasStar;
    }

    std::vector<SearchTerm> distinct;
    for (SearchTerm& term : terms) {
        if (std::find(distinct.begin(), distinct.end(), term) == distinct.end())
            distinct.push_back(std::move(term));
    }
    return distinct;
}

} // namespace aik
