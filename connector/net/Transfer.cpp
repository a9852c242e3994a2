#include "net/Transfer.h"

#include "base/Strings.h"
#include "base/Version.h"
#include "net/TransferFault.h"

#include <QFileInfo>

#include <curl/curl.h>

#include <charconv>

namespace aik {
namespace {

constexpr long connectSeconds = 20;
constexpr std::size_t responseHeadLimit = 256 * limits::kibibyte;
/// libcurl reads up to a hundred times from every busy connection before any of it can be passed on.
/// Listening streams are many and carry only notices, so they read little at a time.
constexpr long listeningReadBytes = 2048;

/// The bundle of trusted certificates, or none where the system has them in a folder too. A folder is read
/// one certificate at a time, while a bundle is parsed whole for each connection, with the thread waiting.
const char* systemBundle(CURL* handle)
{
    static const char* const bundle = [&]() -> const char* {
        const char* folder = nullptr;
        const char* file = nullptr;
        curl_easy_getinfo(handle, CURLINFO_CAPATH, &folder);
        curl_easy_getinfo(handle, CURLINFO_CAINFO, &file);
        return folder != nullptr && QFileInfo(QFile::decodeName(folder)).isDir() ? nullptr : file;
    }();
    return bundle;
}

long numberInfo(CURL* handle, CURLINFO what)
{
    long number = 0;
    curl_easy_getinfo(handle, what, &number);
    return number;
}

std::string issuerSeenBy(CURL* handle)
{
    const curl_certinfo* chain = nullptr;
    curl_easy_getinfo(handle, CURLINFO_CERTINFO, &chain);
    if (chain == nullptr || chain->num_of_certs == 0)
        return {};
    constexpr std::string_view label = "Issuer:";
    for (const curl_slist* field = chain->certinfo[0]; field != nullptr; field = field->next) {
        if (const std::string_view text = field->data; text.starts_with(label))
            return std::string(utf8Prefix(trimmed(text.substr(label.size())), 200));
    }
    return {};
}

} // namespace

Transfer::Transfer(HttpClient& client, HttpRequest request)
    : m_request(std::move(request))
    , m_client(client)
    , m_headerList(nullptr, curl_slist_free_all)
{
    static_assert(std::tuple_size_v<decltype(m_curlMessage)> >= CURL_ERROR_SIZE);
}

HttpClient::Handle Transfer::newHandle()
{
    const curl_write_callback onHeader = [](char* bytes, std::size_t, std::size_t size, void* self) {
        return static_cast<Transfer*>(self)->takeHeaderLine({bytes, size}) ? size : 0;
    };
    const curl_write_callback onBody = [](char* bytes, std::size_t, std::size_t size, void* self) {
        return static_cast<Transfer*>(self)->takeBody({bytes, size}) ? size : 0;
    };
    // libcurl sends a request again when a reused connection closes without an answer.
    const curl_prereq_callback beforeSending = [](void* self, char*, char*, int, int) {
        auto* transfer = static_cast<Transfer*>(self);
        const bool isRepeat = ++transfer->m_timesSent > 1;
        return isRepeat && transfer->m_request.isWrite ? CURL_PREREQFUNC_ABORT : CURL_PREREQFUNC_OK;
    };
    const curl_ssl_ctx_callback beforeTls = [](CURL*, void*, void* self) {
        static_cast<Transfer*>(self)->m_hasTlsBegun = true;
        return CURLE_OK;
    };
    CURL* handle = curl_easy_init();
    curl_easy_setopt(handle, CURLOPT_SSL_CTX_FUNCTION, beforeTls);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, onHeader);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, onBody);
    curl_easy_setopt(handle, CURLOPT_PREREQFUNCTION, beforeSending);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    // Without it, ending a request waits for its name lookup.
    curl_easy_setopt(handle, CURLOPT_QUICK_EXIT, 1L);
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    // A connection for each request in flight: none waits for another, and one that drops takes one with it.
    curl_easy_setopt(handle, CURLOPT_HTTP_VERSION, long{CURL_HTTP_VERSION_1_1});
    curl_easy_setopt(handle, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(handle, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(handle, CURLOPT_USERAGENT, ("AIK-Connector/" + std::string(productVersion)).c_str());
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, connectSeconds);
    curl_easy_setopt(handle, CURLOPT_TCP_KEEPALIVE, 1L);
    // Windows would refuse a certificate whose issuer publishes no revocation list, as an office's CA may
    // not.
    curl_easy_setopt(handle, CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_NATIVE_CA | CURLSSLOPT_REVOKE_BEST_EFFORT});
    curl_easy_setopt(handle, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
    // The choice of proxy is made before libcurl is asked.
    curl_easy_setopt(handle, CURLOPT_NOPROXY, "");
    return handle;
}

void Transfer::start(std::shared_ptr<const Passage> passage, const std::string& extraHeader)
{
    m_passage = std::move(passage);
    m_response = {};
    m_timesSent = 0;
    m_headBytes = m_bodyBytes = 0;
    m_isHeadComplete = false;
    attach();
    setMethodAndHeaders(extraHeader);
    if (m_request.isConnectOnly)
        curl_easy_setopt(m_handle, CURLOPT_CONNECT_ONLY, 1L);
    if (m_deadline == Clock::time_point::max())
        restartClock();
    m_client.wakeAt(m_deadline);
}

void Transfer::attach()
{
    m_handle = m_client.takeHandle();
    m_curlMessage[0] = '\0';
    curl_easy_setopt(m_handle, CURLOPT_HEADERDATA, this);
    curl_easy_setopt(m_handle, CURLOPT_WRITEDATA, this);
    curl_easy_setopt(m_handle, CURLOPT_PREREQDATA, this);
    curl_easy_setopt(m_handle, CURLOPT_SSL_CTX_DATA, this);
    curl_easy_setopt(m_handle, CURLOPT_ERRORBUFFER, m_curlMessage.data());
    curl_easy_setopt(m_handle, CURLOPT_BUFFERSIZE,
                     m_request.isListening ? listeningReadBytes : long{CURL_MAX_WRITE_SIZE});
    curl_easy_setopt(m_handle, CURLOPT_URL, (m_passage->origin + m_request.target).c_str());
    curl_easy_setopt(m_handle, CURLOPT_PROXY, m_passage->proxyUrl.c_str());
    curl_easy_setopt(m_handle, CURLOPT_CAINFO,
                     m_passage->caFile.empty() ? systemBundle(m_handle) : m_passage->caFile.c_str());
    m_client.add(m_handle, shared_from_this());
}

void Transfer::setMethodAndHeaders(const std::string& extraHeader)
{
    const std::string& method = m_request.method;
    curl_slist* list = nullptr;
    curl_easy_setopt(m_handle, CURLOPT_HTTPGET, 1L);
    if (method == "HEAD") {
        curl_easy_setopt(m_handle, CURLOPT_NOBODY, 1L);
    } else if (!m_request.body.empty() || method == "POST" || method == "PUT" || method == "PATCH") {
        curl_easy_setopt(m_handle, CURLOPT_POSTFIELDSIZE_LARGE,
                         static_cast<curl_off_t>(m_request.body.size()));
        curl_easy_setopt(m_handle, CURLOPT_POSTFIELDS, m_request.body.data());
        // A name without a value takes back a header that libcurl would add.
        list = curl_slist_append(list, "Expect:");
        if (!findHeader(m_request.headers, "Content-Type"))
            list = curl_slist_append(list, "Content-Type:");
    }
    curl_easy_setopt(m_handle, CURLOPT_CUSTOMREQUEST, method.c_str());
    for (const Header& header : m_request.headers) {
        const std::string line = header.name + (trimmed(header.value).empty() ? ";" : ": " + header.value);
        list = curl_slist_append(list, line.c_str());
    }
    if (!extraHeader.empty())
        list = curl_slist_append(list, extraHeader.c_str());
    m_headerList.reset(list);
    curl_easy_setopt(m_handle, CURLOPT_HTTPHEADER, list);
}

void Transfer::restartClock(std::optional<std::chrono::milliseconds> span)
{
    if (m_request.isListening)
        return;
    m_deadline = Clock::now() + span.value_or(m_request.timeout.value_or(limits::defaultUpstreamCall));
    m_client.wakeAt(m_deadline);
}

void Transfer::abort()
{
    // libcurl counts repeats over the life of a handle, and fails the sixth.
    const bool isReusable = !m_untrusted && !m_request.isConnectOnly && m_timesSent <= 1;
    if (m_handle != nullptr)
        m_client.release(std::exchange(m_handle, nullptr), isReusable);
}

bool Transfer::takeHeaderLine(std::string_view line)
{
    m_headBytes += line.size();
    if (m_headBytes > responseHeadLimit)
        return false;
    if (m_isHeadComplete)
        return true;
    if (line.starts_with("HTTP/")) {
        const std::string_view rest = line.substr(line.find(' ') + 1);
        std::from_chars(rest.data(), rest.data() + rest.size(), m_response.status);
        m_response.headers.clear();
        m_response.headers.reserve(12);
    } else if ((line.starts_with(' ') || line.starts_with('\t')) && !m_response.headers.empty()) {
        // Older versions of libcurl do not join a folded header.
        std::string& value = m_response.headers.back().value;
        value.append(value.empty() ? "" : " ").append(trimmed(line));
    } else if (const auto colon = line.find(':'); colon != std::string_view::npos) {
        m_response.headers.push_back(
            {std::string(line.substr(0, colon)), std::string(trimmed(line.substr(colon + 1)))});
    } else if (trimmed(line).empty() && m_response.status >= 200) {
        m_isHeadComplete = true;
        noteNews();
    }
    return true;
}

bool Transfer::takeBody(std::string_view bytes)
{
    m_bodyBytes = (m_request.isListening ? m_response.body.size() : m_bodyBytes) + bytes.size();
    m_isTooLarge = m_bodyBytes > m_request.replyLimit;
    if (m_isTooLarge)
        return false;
    m_response.body += bytes;
    noteNews();
    return true;
}

void Transfer::noteNews()
{
    if (m_wantsNews && !std::exchange(m_hasNews, true))
        m_client.m_withNews.push_back(shared_from_this());
}

void Transfer::tellNews()
{
    if (std::exchange(m_hasNews, false) && m_handle != nullptr)
        received();
}

void Transfer::finish(int curlCode)
{
    if (m_handle == nullptr)
        return;
    if (m_untrusted) {
        const std::string issuer = issuerSeenBy(m_handle);
        abort();
        return ended(withIssuer(*m_untrusted, m_passage->host, issuer));
    }
    if (m_client.m_trace)
        m_client.m_trace(timings());
    const bool isRefusedByProxy = m_response.status == 407 && !m_passage->proxyUrl.empty();
    if (curlCode == CURLE_OK && !isRefusedByProxy) {
        abort();
        return ended({});
    }
    const Error error = errorOf({
        .curlCode = curlCode,
        .curlMessage = m_curlMessage.data(),
        .systemError = numberInfo(m_handle, CURLINFO_OS_ERRNO),
        .proxyStatus = isRefusedByProxy ? 407 : numberInfo(m_handle, CURLINFO_HTTP_CONNECTCODE),
        .wasSent = m_timesSent > 0 && !isRefusedByProxy,
        .isTooLarge = m_isTooLarge,
        .request = m_request,
        .passage = *m_passage,
    });
    abort();
    if (error.code != "certificate_untrusted")
        return ended(error);
    m_untrusted = error;
    lookAtCertificate();
}

/// A failed handshake leaves no certificate to read. This connection ends after its own handshake, sends no
/// request, and is thrown away with its handle.
void Transfer::lookAtCertificate()
{
    attach();
    curl_easy_setopt(m_handle, CURLOPT_HTTPHEADER, nullptr);
    curl_easy_setopt(m_handle, CURLOPT_CONNECT_ONLY, 1L);
    curl_easy_setopt(m_handle, CURLOPT_FORBID_REUSE, 1L);
    curl_easy_setopt(m_handle, CURLOPT_SSL_SESSIONID_CACHE, 0L);
    curl_easy_setopt(m_handle, CURLOPT_SSL_VERIFYPEER, 0L);
    curl_easy_setopt(m_handle, CURLOPT_SSL_VERIFYHOST, 0L);
    curl_easy_setopt(m_handle, CURLOPT_CERTINFO, 1L);
    m_client.wakeAt(m_deadline);
}

StageTimings Transfer::timings() const
{
    const auto elapsed = [this](CURLINFO stage) -> StageTimings::Elapsed {
        curl_off_t microseconds = 0;
        curl_easy_getinfo(m_handle, stage, &microseconds);
        return microseconds > 0 ? StageTimings::Elapsed(microseconds) : std::nullopt;
    };
    return {
        .proxy = m_passage->proxyName,
        .isConnectionReused = m_timesSent > 0 && numberInfo(m_handle, CURLINFO_NUM_CONNECTS) == 0,
        .nameResolved = elapsed(CURLINFO_NAMELOOKUP_TIME_T),
        .connected = elapsed(CURLINFO_CONNECT_TIME_T),
        .isTunnelOpen = numberInfo(m_handle, CURLINFO_HTTP_CONNECTCODE) / 100 == 2,
        .hasTlsBegun = m_hasTlsBegun,
        .secured = elapsed(CURLINFO_APPCONNECT_TIME_T),
        .firstByte = m_response.status == 0 ? std::nullopt : elapsed(CURLINFO_STARTTRANSFER_TIME_T),
        .total = elapsed(CURLINFO_TOTAL_TIME_T).value_or(std::chrono::microseconds()),
        .status = m_response.status,
    };
}

} // namespace aik
