#pragma once

#include "protocol/RawMessage.h"
#include "protocol/Sse.h"

namespace aik {

/// Finds the messages in a response's body as it arrives: an event stream, one JSON text, or JSON lines.
class BodyReader {
public:
    explicit BodyReader(bool isEventStream = false);

    /// The messages that `bytes` completes. Fails with `reply_too_large`.
    Result<std::vector<RawMessage>> feed(std::string_view bytes);
    /// What is left when the body has ended.
    std::vector<RawMessage> finish();

    const SseParser& events() const { return m_events; }

private:
    bool m_isEventStream;
    SseParser m_events{limits::upstreamReply};
    std::string m_json;
    bool m_spansLines = false;
};

} // namespace aik
