#include "net/HttpClient.h"

#include "base/Steps.h"
#include "net/Transfer.h"

#include <QPointer>
#include <QSocketNotifier>

#include <curl/curl.h>

namespace aik {
namespace {

constexpr long keptConnections = 128;
constexpr std::size_t keptHandles = 64;

} // namespace

HttpClient::HttpClient()
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &HttpClient::wake);
}

HttpClient::~HttpClient()
{
    while (!m_running.empty())
        std::shared_ptr(m_running.begin()->second)->abort();
    for (Handle handle : m_idleHandles)
        curl_easy_cleanup(handle);
    curl_multi_cleanup(m_multi);
}

void HttpClient::initialise()
{
    [[maybe_unused]] static const CURLcode onceForTheProcess = curl_global_init(CURL_GLOBAL_DEFAULT);
    const curl_socket_callback onSocket = [](CURL*, curl_socket_t socket, int events, void* self, void*) {
        static_cast<HttpClient*>(self)->watch(static_cast<qintptr>(socket), events);
        return 0;
    };
    const curl_multi_timer_callback onTimer = [](CURLM*, long milliseconds, void* self) {
        static_cast<HttpClient*>(self)->setCurlTimeout(milliseconds);
        return 0;
    };
    m_multi = curl_multi_init();
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETFUNCTION, onSocket);
    curl_multi_setopt(m_multi, CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERFUNCTION, onTimer);
    curl_multi_setopt(m_multi, CURLMOPT_TIMERDATA, this);
    curl_multi_setopt(m_multi, CURLMOPT_MAXCONNECTS, keptConnections);
}

HttpClient::Handle HttpClient::takeHandle()
{
    if (m_multi == nullptr)
        initialise();
    if (m_idleHandles.empty())
        return Transfer::newHandle();
    Handle handle = m_idleHandles.back();
    m_idleHandles.pop_back();
    return handle;
}

void HttpClient::add(Handle handle, std::shared_ptr<Transfer> transfer)
{
    m_running.emplace(handle, std::move(transfer));
    if (!std::exchange(m_isStartQueued, true)) {
        queueStep(this, [this] {
            m_isStartQueued = false;
            driveTimeouts();
        });
    }
    curl_multi_add_handle(m_multi, handle);
}

void HttpClient::release(Handle handle, bool isReusable)
{
    curl_multi_remove_handle(m_multi, handle);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, nullptr);
    if (isReusable && m_idleHandles.size() < keptHandles)
        m_idleHandles.push_back(handle);
    else
        curl_easy_cleanup(handle);
    m_running.erase(handle);
}

void HttpClient::watch(qintptr socket, int events)
{
    Watch& watch = m_watches[socket];
    const auto set = [&](std::unique_ptr<QSocketNotifier>& notifier, QSocketNotifier::Type type, int event) {
        const bool isWanted = events != CURL_POLL_REMOVE && (events & event) != 0;
        if (notifier) {
            notifier->setEnabled(isWanted);
        } else if (isWanted) {
            notifier = std::make_unique<QSocketNotifier>(socket, type);
            const int ready = type == QSocketNotifier::Read ? CURL_CSELECT_IN : CURL_CSELECT_OUT;
            connect(notifier.get(), &QSocketNotifier::activated, this,
                    [this, socket, ready] { drive(socket, ready); });
        }
    };
    set(watch.reading, QSocketNotifier::Read, CURL_POLL_IN);
    set(watch.writing, QSocketNotifier::Write, CURL_POLL_OUT);
}

void HttpClient::drive(qintptr socket, int events)
{
    int unfinished = 0;
    curl_multi_socket_action(m_multi, static_cast<curl_socket_t>(socket), events, &unfinished);
    if (!std::exchange(m_isFinishQueued, true))
        queueStep(this, [this] { finishTransfers(); });
    for (const auto& transfer : std::exchange(m_withNews, {}))
        transfer->tellNews();
}

void HttpClient::finishTransfers()
{
    m_isFinishQueued = false;
    int count = 0;
    for (const QPointer<HttpClient> alive(this); alive;) {
        const CURLMsg* message = curl_multi_info_read(m_multi, &count);
        if (message == nullptr)
            return;
        std::shared_ptr(m_running.at(message->easy_handle))->finish(message->data.result);
    }
}

void HttpClient::setCurlTimeout(long milliseconds)
{
    m_curlDeadline = milliseconds < 0 ? never : Clock::now() + std::chrono::milliseconds(milliseconds);
    if (!m_isStartQueued)
        wakeAt(m_curlDeadline);
}

void HttpClient::driveTimeouts()
{
    if (m_curlDeadline <= Clock::now())
        m_curlDeadline = never;
    wakeAt(m_curlDeadline);
    drive(CURL_SOCKET_TIMEOUT, 0);
}

void HttpClient::wakeAt(Clock::time_point deadline)
{
    if (deadline >= m_nextWaking)
        return;
    m_nextWaking = deadline;
    m_timer.start(
        std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline - Clock::now(), Clock::duration())));
}

void HttpClient::wake()
{
    m_nextWaking = never;
    const QPointer<HttpClient> alive(this);
    driveTimeouts();
    // After the step that finishes the transfers whose answer has come.
    if (alive)
        queueStep(this, [this] { endOverdueTransfers(); });
}

void HttpClient::endOverdueTransfers()
{
    const auto time = Clock::now();
    std::vector<std::shared_ptr<Transfer>> overdue;
    for (const auto& [handle, transfer] : m_running) {
        if (transfer->deadline() <= time)
            overdue.push_back(transfer);
        else
            wakeAt(transfer->deadline());
    }
    for (const auto& transfer : overdue)
        transfer->finish(CURLE_OPERATION_TIMEDOUT);
}

} // namespace aik
