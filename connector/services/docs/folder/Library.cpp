#include "services/docs/folder/Library.h"

#include "base/Strings.h"
#include "services/docs/PageNames.h"

#include <algorithm>
#include <unordered_set>

namespace aik {
namespace {

/// The coarsest step of file times, on FAT.
constexpr std::chrono::seconds fileTimeStep{2};

/// macOS spells accents in file names differently from keyboards.
std::string slugOfPath(std::string_view path)
{
    return toQString(path).normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace

Library::Library(std::unique_ptr<PageSource> source)
    : m_source(std::move(source))
{
}

void Library::refresh()
{
    if (m_isCurrent && !m_source->mayHaveChanged())
        return;
    m_isCurrent = false;
    PageListing listing = m_source->list().orThrow();
    m_pages.clear();
    m_manifest.reset();
    m_graph.reset();

    // After a failure on the way there are no files, so the next attempt starts afresh.
    std::map<std::string, File> earlier = std::exchange(m_files, {});
    if (earlier.empty() || m_index->isWasteful()) {
        earlier.clear();
        m_index = std::make_unique<SearchIndex>();
    }
    std::map<std::string, File> files;
    Transaction transaction(m_index->database());
    for (const PageFile& listed : listing.files) {
        if (m_isAbandoned)
            throw Failure({"service_stopped", Text::tr("The service was stopped.")});
        auto known = earlier.extract(listed.path);
        update(listed, known ? files.insert(std::move(known)).position->second : files[listed.path]);
    }
    for (auto& [path, file] : earlier)
        forget(file);
    transaction.commit();
    m_files = std::move(files);

    m_problems = std::move(listing.problems);
    for (const auto& [path, file] : m_files) {
        if (file.problem)
            m_problems.push_back({path, *file.problem});
    }
    assignSlugs();
    m_isCurrent = true;
}

void Library::update(const PageFile& listed, File& file)
{
    if (file.isSettled && file.stamp == listed.stamp)
        return;
    file.stamp = listed.stamp;
    file.isSettled =
        std::chrono::abs(now().time_since_epoch() - std::chrono::nanoseconds(file.stamp.changedNs))
        > fileTimeStep;

    auto bytes = m_source->read(listed.path);
    const std::size_t hash = bytes ? std::hash<std::string>()(*bytes) : 0;
    if (bytes && file.page && hash == file.contentHash)
        return;
    forget(file);
    file.contentHash = hash;
    file.isSettled = file.isSettled && bytes;
    const Result<PageText> text = bytes ? PageText::from(std::move(*bytes)) : bytes.error();
    file.problem = text ? text->warning() : text.error();
    if (!text)
        return;

    const Prose prose = readMarkdown(text->markdown(), listed.path);
    if (!prose.isComplete)
        file.problem =
            Error{"links_unread", Text::tr("It repeats very long links so often that not all were read.")};
    file.page = Page::from(listed.path, *text, prose);
    const std::string_view brokenFrontMatter =
        text->body().substr(0, text->body().size() - text->markdown().size());
    const std::string labels = joined({std::string(withoutPageExtension(listed.path)), prose.headings,
                                       joined(textsIn(text->frontMatter())), std::string(brokenFrontMatter)},
                                      "\n");
    file.row = m_index->add(*file.page, labels, prose.text);
}

void Library::forget(File& file)
{
    if (file.page)
        m_index->remove(file.row);
    file.page.reset();
}

void Library::assignSlugs()
{
    std::unordered_set<std::string_view> taken{fullTextSlug};
    const auto claim = [&](Page& page, std::string slug) {
        if (taken.contains(slug))
            return false;
        page.slug = std::move(slug);
        taken.insert(page.slug);
        m_pages.push_back(&page);
        return true;
    };

    // A page that is named by its path goes first, so that no other page can take its place.
    std::vector<Page*> others;
    for (auto& [path, file] : m_files) {
        if (file.page
            && !(file.page->wantedSlug.empty() && claim(*file.page, slugOfPath(withoutPageExtension(path)))))
            others.push_back(&*file.page);
    }
    std::erase_if(others,
                  [&](Page* page) { return !page->wantedSlug.empty() && claim(*page, page->wantedSlug); });
    for (Page* page : others) {
        bool isNamed = claim(*page, slugOfPath(withoutPageExtension(page->path)))
                       || claim(*page, slugOfPath(page->path));
        for (int number = 2; !isNamed; ++number)
            isNamed = claim(*page, slugOfPath(page->path) + '-' + std::to_string(number));
        m_problems.push_back(
            {page->path,
             {"slug_taken", Text::tr("Its slug is taken, so it goes by “%1”.").arg(page->slug),
              Text::tr("Give it a slug of its own in its front matter.")}});
    }
    std::sort(m_pages.begin(), m_pages.end(),
              [](const Page* left, const Page* right) { return left->slug < right->slug; });
}

const Manifest& Library::manifest()
{
    if (!m_manifest) {
        auto entries = std::make_shared<std::vector<ManifestEntry>>();
        for (const Page* each : m_pages)
            entries->push_back({each->slug, each->title, each->section});
        m_manifest = std::move(entries);
    }
    return m_manifest;
}

const LinkGraph& Library::graph()
{
    return m_graph ? *m_graph : m_graph.emplace(m_pages);
}

const Page& Library::page(std::string_view slug) const
{
    const auto exact = std::partition_point(m_pages.begin(), m_pages.end(),
                                            [&](const Page* each) { return each->slug < slug; });
    if (exact != m_pages.end() && (*exact)->slug == slug)
        return **exact;

    const std::string wanted = foldedName(withoutPageExtension(trimmed(slug)));
    for (const Page* each : m_pages) {
        if (foldedName(each->slug) == wanted)
            return *each;
    }
    for (const auto& [path, file] : m_files) {
        if (!file.page && file.problem && foldedName(withoutPageExtension(path)) == wanted)
            throw Failure(*file.problem);
    }
    throw Failure({"page_not_found",
                   Text::tr("There is no page with the slug “%1”.").arg(utf8Prefix(slug, 200)),
                   Text::tr("Find the slug with searchDocs or listDocs.")});
}

Result<PageText> Library::textOf(const std::string& path) const
{
    auto bytes = m_source->read(path);
    return bytes ? PageText::from(std::move(*bytes)) : bytes.error();
}

} // namespace aik
