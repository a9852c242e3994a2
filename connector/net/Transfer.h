#pragma once

#include "net/HttpClient.h"

#include <array>
#include <memory>

struct curl_slist;

namespace aik {

/// How requests to one origin travel.
struct Passage {
    std::string origin;
    std::string host;
    std::string caFile;
    std::string proxyUrl;  ///< May hold a password. Empty for a direct connection.
    std::string proxyName; ///< `host:port`
};

/// One request and its response, on libcurl. It follows no redirect and knows nothing of keys.
class Transfer : public std::enable_shared_from_this<Transfer> {
public:
    virtual ~Transfer() = default;
    Q_DISABLE_COPY_MOVE(Transfer)

    void restartClock(std::optional<std::chrono::milliseconds> span = {});

protected:
    Transfer(HttpClient& client, HttpRequest request);

    /// Sends m_request; again after ended(), for a redirect. `extraHeader` is a whole line, or empty.
    void start(std::shared_ptr<const Passage> passage, const std::string& extraHeader);
    /// No function is called after it.
    void abort();

    /// The head is complete, and m_response may have more body. Called only where m_wantsNews is set.
    virtual void received() = 0;
    virtual void ended(Result<> outcome) = 0;

    HttpRequest m_request;
    HttpResponse m_response;
    bool m_wantsNews = false;

private:
    friend class HttpClient;
    using Clock = HttpClient::Clock;

    static HttpClient::Handle newHandle();
    void attach();
    void setMethodAndHeaders(const std::string& extraHeader);
    bool takeHeaderLine(std::string_view line);
    bool takeBody(std::string_view bytes);
    void noteNews();
    void tellNews();
    void finish(int curlCode);
    void lookAtCertificate();
    StageTimings timings() const;
    Clock::time_point deadline() const { return m_deadline; }

    HttpClient& m_client;
    HttpClient::Handle m_handle = nullptr;
    std::shared_ptr<const Passage> m_passage;
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> m_headerList;
    std::array<char, 256> m_curlMessage{};
    Clock::time_point m_deadline = Clock::time_point::max();
    int m_timesSent = 0;
    std::size_t m_headBytes = 0;
    std::size_t m_bodyBytes = 0;
    bool m_hasTlsBegun = false;
    bool m_isHeadComplete = false;
    bool m_isTooLarge = false;
    bool m_hasNews = false;
    /// Set while a second connection looks for the issuer of an untrusted certificate.
    std::optional<Error> m_untrusted;
};

} // namespace aik
