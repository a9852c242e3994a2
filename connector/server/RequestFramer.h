#pragma once

#include "base/Headers.h"
#include "base/Result.h"

#include <optional>
#include <string>

namespace aik {

struct RequestHead {
    std::string method;
    std::string path; ///< Without the query.
    Headers headers;
    std::size_t contentLength = 0;
    bool isChunked = false;
    bool wantsContinue = false;
    bool wantsClose = false;

    std::string_view header(std::string_view name) const { return findHeader(headers, name).value_or(""); }
};

/// A request that cannot be taken. The connection must be closed after it, since its end is unknown.
struct FramingFault {
    int status;
    Error problem;
};

/// Cuts a connection's bytes into HTTP/1.1 requests, within our limits. It refuses whatever two parsers
/// could read differently. Both take functions throw FramingFault.
class RequestFramer {
public:
    void append(std::string_view bytes);
    std::size_t size() const { return unread().size(); }
    bool hasBytes() const { return size() > 0; }

    /// Nothing until the head is whole.
    std::optional<RequestHead> takeHead();
    /// The body that follows `head`, de-chunked; nothing until it is whole.
    std::optional<std::string> takeBody(const RequestHead& head);

private:
    std::string_view unread() const { return std::string_view(m_buffer).substr(m_position); }
    std::optional<std::string_view> takeLine();
    std::optional<std::string> takeChunks();
    void beginChunk(std::string_view sizeLine);

    enum class ChunkStage { Size, Data, DataEnd, Trailer };

    std::string m_buffer;
    std::size_t m_position = 0;
    std::size_t m_searched = 0; ///< How much of the unread bytes is known to hold no end of a head.
    std::string m_chunkedBody;
    std::size_t m_chunkLeft = 0;
    std::size_t m_trailerBytes = 0;
    ChunkStage m_chunkStage = ChunkStage::Size;
};

} // namespace aik
