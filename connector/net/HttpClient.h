#pragma once

#include "net/Http.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <unordered_map>
#include <vector>

class QSocketNotifier;

namespace aik {

class Transfer;

/// libcurl on this thread's event loop, with its pool of connections. One object for each thread; it costs
/// nothing until the first request. Requests go through an Upstream, which it must outlive.
class HttpClient : public QObject {
    Q_OBJECT

public:
    HttpClient();
    ~HttpClient() override;
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// `trace` hears how far each request got, failed or not, just before its callback runs.
    void setTrace(std::function<void(const StageTimings&)> trace) { m_trace = std::move(trace); }

private:
    friend class Transfer;
    using Clock = std::chrono::steady_clock;
    using Handle = void*; // libcurl's handles, without its header.
    static constexpr Clock::time_point never = Clock::time_point::max();

    struct Watch {
        std::unique_ptr<QSocketNotifier> reading;
        std::unique_ptr<QSocketNotifier> writing;
    };

    void initialise();
    Handle takeHandle();
    void add(Handle handle, std::shared_ptr<Transfer> transfer);
    void release(Handle handle, bool isReusable);
    void wakeAt(Clock::time_point deadline);

    void watch(qintptr socket, int events);
    void drive(qintptr socket, int events);
    void driveTimeouts();
    void finishTransfers();
    void setCurlTimeout(long milliseconds);
    void wake();
    void endOverdueTransfers();

    Handle m_multi = nullptr;
    std::vector<Handle> m_idleHandles;
    std::unordered_map<Handle, std::shared_ptr<Transfer>> m_running;
    /// libcurl must not be called from its own callbacks, so news is told after it has returned.
    std::vector<std::shared_ptr<Transfer>> m_withNews;
    /// Kept, switched off, between the requests on a connection.
    std::unordered_map<qintptr, Watch> m_watches;
    /// For libcurl's timeouts and ours. It is only ever set earlier: waking in vain costs less than setting
    /// it for each request.
    QTimer m_timer{this};
    Clock::time_point m_nextWaking = never;
    Clock::time_point m_curlDeadline = never;
    bool m_isStartQueued = false;
    bool m_isFinishQueued = false;
    std::function<void(const StageTimings&)> m_trace;
};

} // namespace aik
