#include "services/docs/folder/Snippet.h"

#include "base/Limits.h"
#include "base/Strings.h"

namespace aik {
namespace {

constexpr std::size_t snippetLead = 60;
constexpr std::size_t snippetReach = 140;
constexpr std::size_t snippetSize = 260;
/// How far past the first match a better place is looked for.
constexpr std::size_t snippetSearch = 32 * limits::kibibyte;

/// Follows one term through the words of a text.
struct TermTracker {
    std::vector<std::string> stems;
    bool isPrefix = false;
    std::size_t matched = 0;
    std::size_t start = 0;
    std::optional<std::size_t> lastSeen;

    bool completes(std::string_view stem, std::size_t at)
    {
        const auto fits = [&] {
            return isPrefix && matched + 1 == stems.size() ? stem.starts_with(stems[matched])
                                                           : stem == stems[matched];
        };
        if (matched > 0 && !fits())
            matched = 0;
        if (stems.empty() || !fits())
            return false;
        if (matched++ == 0)
            start = at;
        if (matched < stems.size())
            return false;
        matched = 0;
        lastSeen = start;
        return true;
    }
};

std::size_t bestPlace(std::string_view text, std::vector<TermTracker>& trackers, const Stemmer& stemmer)
{
    std::size_t best = 0;
    std::size_t bestWeight = 0;
    std::size_t stop = text.size();
    stemmer.visit(text, [&](std::string_view stem, std::size_t at) {
        bool isMatch = false;
        for (TermTracker& tracker : trackers)
            isMatch = tracker.completes(stem, at) || isMatch;
        if (!isMatch)
            return at < stop;
        stop = std::min(stop, at + snippetSearch);
        std::size_t nearby = 0;
        std::size_t weight = 0; // Longer words say more.
        std::size_t first = at;
        for (const TermTracker& tracker : trackers) {
            if (tracker.lastSeen && (*tracker.lastSeen + snippetReach >= at)) {
                ++nearby;
                weight += tracker.stems.size() * tracker.stems.front().size();
                first = std::min(first, *tracker.lastSeen);
            }
        }
        if (weight > bestWeight) {
            bestWeight = weight;
            best = first;
        }
        return nearby < trackers.size() && at < stop;
    });
    return best;
}

} // namespace

std::string snippetOf(std::string_view text, const std::vector<SearchTerm>& terms, const Stemmer& stemmer)
{
    std::vector<TermTracker> trackers;
    for (const SearchTerm& term : terms) {
        TermTracker& tracker = trackers.emplace_back(TermTracker{.isPrefix = term.isPrefix});
        stemmer.visit(term.words, [&](std::string_view stem, std::size_t) {
            tracker.stems.emplace_back(stem);
            return true;
        });
    }
    const std::size_t place = bestPlace(text, trackers, stemmer);

    std::size_t start = utf8Prefix(text, place - std::min(place, snippetLead)).size();
    if (const std::size_t space = text.substr(0, place).find_first_of(" \n", start);
        start > 0 && space != std::string_view::npos)
        start = space + 1;
    std::string_view part = utf8Prefix(text.substr(start), snippetSize);
    const bool isCut = !trimmed(text.substr(start + part.size())).empty();
    if (const std::size_t space = part.find_last_of(" \n");
        isCut && space != std::string_view::npos && space > snippetLead + snippetReach)
        part = part.substr(0, space);
    return (start > 0 ? "…" : "") + QByteArray(part.data(), std::ssize(part)).simplified().toStdString()
           + (isCut ? "…" : "");
}

} // namespace aik
