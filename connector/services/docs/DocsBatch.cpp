#include "services/docs/DocsBatch.h"

#include <algorithm>
#include <deque>

namespace aik {
namespace {

class DocsBatch : public std::enable_shared_from_this<DocsBatch> {
public:
    DocsBatch(const Json& slugs, PageReader readPage, DocsCallback<std::string> done)
        : m_readPage(std::move(readPage))
        , m_done(std::move(done))
    {
        for (const Json& slug : slugs) {
            const auto& text = slug.get_ref<const std::string&>();
            if (std::find(m_waiting.begin(), m_waiting.end(), text) == m_waiting.end())
                m_waiting.push_back(text);
        }
    }

    void next()
    {
        if (m_waiting.empty()) {
            m_done(R"({"docs":[)" + m_docs + R"(],"errors":)" + dumpJson(m_errors) + "}");
            return;
        }
        m_readPage(m_waiting.front(), [self = shared_from_this()](const DocsAnswer<std::string>& answer) {
            self->take(answer);
        });
    }

private:
    /// Whether asking for another page would end the same way.
    static bool concernsEveryPage(const DocsFailure& failure)
    {
        return failure.status == 0 || failure.status == 401 || failure.status == 429
               || failure.error.code == "folder_missing";
    }

    void take(const DocsAnswer<std::string>& answer)
    {
        if (const auto* failure = std::get_if<DocsFailure>(&answer)) {
            if (concernsEveryPage(*failure) && (m_docs.empty() || failure->status == 401)) {
                m_done(*failure);
                return;
            }
            miss(*failure);
            while (concernsEveryPage(*failure) && !m_waiting.empty())
                miss(*failure);
        } else if (const std::string& page = std::get<0>(answer);
                   !m_docs.empty() && m_docs.size() + page.size() > limits::upstreamReply) {
            miss({{"batch_too_large",
                   Text::tr("With this page the batch would pass %1 MiB.")
                       .arg(limits::upstreamReply / limits::mebibyte),
                   Text::tr("Read it with getDoc.")},
                  413});
        } else {
            m_docs.append(m_docs.empty() ? "" : ",").append(page);
            m_waiting.pop_front();
        }
        next();
    }

    void miss(const DocsFailure& failure)
    {
        Json error{
            {"slug", m_waiting.front()}, {"error", failure.error.code}, {"message", failure.error.english()}};
        if (failure.retryAfter)
            error["retryAfterSeconds"] = failure.retryAfter->count();
        m_errors.push_back(std::move(error));
        m_waiting.pop_front();
    }

    PageReader m_readPage;
    DocsCallback<std::string> m_done;
    std::deque<std::string> m_waiting;
    std::string m_docs;
    Json m_errors = Json::array();
};

} // namespace

void readBatch(const Json& slugs, PageReader readPage, DocsCallback<std::string> done)
{
    std::make_shared<DocsBatch>(slugs, std::move(readPage), std::move(done))->next();
}

} // namespace aik
