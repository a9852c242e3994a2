#pragma once

#include "services/docs/DocsAnswer.h"
#include "services/docs/folder/LinkGraph.h"
#include "services/docs/folder/PageSource.h"
#include "services/docs/folder/SearchIndex.h"

#include <atomic>

namespace aik {

/// All that is known of a folder's pages. For one thread at a time; it throws Failure.
class Library {
public:
    explicit Library(std::unique_ptr<PageSource> source);

    /// Catches up with the folder, reading only the files that changed. The rest is valid after it.
    void refresh();
    /// From any thread: makes refresh() give up, now and from now on.
    void abandon() { m_isAbandoned = true; }

    /// By slug.
    const std::vector<const Page*>& pages() const { return m_pages; }
    const Manifest& manifest();
    const std::vector<PageProblem>& problems() const { return m_problems; }
    SearchIndex& index() { return *m_index; }
    const LinkGraph& graph();

    /// Forgives letter case and a file extension. Fails with `page_not_found`, or with why that file is no
    /// page.
    const Page& page(std::string_view slug) const;
    Result<PageText> textOf(const std::string& path) const;

private:
    struct File {
        FileStamp stamp;
        bool isSettled = false; ///< Its next change is sure to alter the stamp.
        std::size_t contentHash = 0;
        std::optional<Page> page;
        SearchIndex::Row row = 0;
        std::optional<Error> problem;
    };

    void update(const PageFile& listed, File& file);
    void forget(File& file);
    void assignSlugs();

    std::unique_ptr<PageSource> m_source;
    std::atomic<bool> m_isAbandoned = false;
    bool m_isCurrent = false;
    std::map<std::string, File> m_files;
    std::unique_ptr<SearchIndex> m_index;
    std::vector<const Page*> m_pages;
    std::vector<PageProblem> m_problems;
    Manifest m_manifest;
    std::optional<LinkGraph> m_graph;
};

} // namespace aik
