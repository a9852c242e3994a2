#include "net/HttpClient.h"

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
    m_curlTimer.setSingleShot(true);
    m_curlTimer.setTimerType(Qt::PreciseTimer);
    m_deadlineTimer.setSingleShot(true);
    m_deadlineTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_curlTimer, &QTimer::timeout, this, [this] { drive(CURL_SOCKET_TIMEOUT, 0); });
    connect(&m_deadlineTimer, &QTimer::timeout, this, &HttpClient::expireOverdue);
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
        QTimer& timer = static_cast<HttpClient*>(self)->m_curlTimer;
        milliseconds < 0 ? timer.stop() : timer.start(std::chrono::milliseconds(milliseconds));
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
    int count = 0;
    curl_multi_socket_action(m_multi, static_cast<curl_socket_t>(socket), events, &count);

    const QPointer<HttpClient> alive(this);
    for (const auto& transfer : std::exchange(m_withNews, {}))
        transfer->tellNews();
    while (alive) {
        const CURLMsg* message = curl_multi_info_read(m_multi, &count);
        if (message == nullptr)
            return;
        std::shared_ptr(m_running.at(message->easy_handle))->finish(message->data.result);
    }
}

void HttpClient::wakeAt(Clock::time_point deadline)
{
    if (deadline >= m_nextDeadline)
        return;
    m_nextDeadline = deadline;
    m_deadlineTimer.start(
        std::chrono::ceil<std::chrono::milliseconds>(std::max(deadline - Clock::now(), Clock::duration())));
}

void HttpClient::expireOverdue()
{
    m_nextDeadline = Clock::time_point::max();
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
