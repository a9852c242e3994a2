#pragma once

#include "base/Result.h"

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aik {

Error messageTooLarge(std::size_t limit);

/// Reads a `text/event-stream` as the HTML standard describes it, from chunks that may be cut anywhere.
class SseParser {
public:
    /// `eventLimit` bounds one event, not the stream.
    explicit SseParser(std::size_t eventLimit);

    /// The data of each `message` event that `chunk` completes. Events without data, which servers send to
    /// hand out an id, are left out. Fails with `reply_too_large`.
    Result<std::vector<std::string>> feed(std::string_view chunk);

    /// Of the last complete event that had one: where to resume.
    const std::string& lastEventId() const { return m_lastEventId; }
    /// How long the server asked us to wait before we reconnect.
    std::optional<std::chrono::milliseconds> retry() const { return m_retry; }

private:
    void endLine(std::vector<std::string>& events);
    void endEvent(std::vector<std::string>& events);

    std::size_t m_eventLimit;
    std::string m_line;
    bool m_atStart = true;
    bool m_afterCarriageReturn = false;
    std::string m_data;
    bool m_isMessage = true;
    std::string m_id;
    std::string m_lastEventId;
    std::optional<std::chrono::milliseconds> m_retry;
};

} // namespace aik
