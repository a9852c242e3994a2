#include "server/RequestFramer.h"

#include "base/Limits.h"
#include "base/Strings.h"

#include <array>
#include <charconv>

namespace aik {
namespace {

constexpr std::string_view lineEnd = "\r\n";

FramingFault malformedRequest(std::string detail)
{
    return {400, {"http_malformed", Text::tr("The request is not valid HTTP/1.1."), {}, std::move(detail)}};
}

FramingFault headTooLarge()
{
    return {431, {"head_too_large", Text::tr("The request head is larger than the limit of 64 KiB.")}};
}

FramingFault bodyTooLarge()
{
    return {413, {"body_too_large", Text::tr("The request body is larger than the limit of 4 MiB.")}};
}

std::size_t readLength(std::string_view digits, int base)
{
    std::size_t length = 0;
    const char* end = digits.data() + digits.size();
    const auto parsed = std::from_chars(digits.data(), end, length, base);
    if (parsed.ec == std::errc::invalid_argument || parsed.ptr != end)
        throw malformedRequest("a length is not a number");
    return parsed.ec == std::errc() ? length : SIZE_MAX;
}

void readRequestLine(std::string_view line, RequestHead& head)
{
    const auto firstSpace = line.find(' ');
    const auto lastSpace = line.rfind(' ');
    if (firstSpace == lastSpace || !isHeaderValue(line))
        throw malformedRequest("bad request line");
    const std::string_view target = line.substr(firstSpace + 1, lastSpace - firstSpace - 1);
    const std::string_view version = line.substr(lastSpace + 1);
    head.method = line.substr(0, firstSpace);
    head.path = target.substr(0, target.find('?'));
    head.wantsClose = version == "HTTP/1.0";
    if (!isHttpToken(head.method) || !target.starts_with('/')
        || target.find_first_of(" \t") != std::string_view::npos
        || (version != "HTTP/1.1" && !head.wantsClose))
        throw malformedRequest("bad request line");
}

void readHeaderLine(std::string_view line, RequestHead& head)
{
    const auto colon = line.find(':');
    const std::string_view name = line.substr(0, colon);
    if (colon == std::string_view::npos || !isHttpToken(name) || !isHeaderValue(line))
        throw malformedRequest("bad header line");
    static constexpr auto singles = std::to_array<std::string_view>(
        {"host", "origin", "authorization", "x-ai-key", "content-length", "transfer-encoding", "mcp-method",
         "mcp-name", "mcp-protocol-version"});
    for (const std::string_view single : singles) {
        if (equalsIgnoringCase(name, single) && findHeader(head.headers, name))
            throw malformedRequest("more than one " + std::string(single) + " header");
    }
    head.headers.push_back({std::string(name), std::string(trimmed(line.substr(colon + 1)))});
}

RequestHead readHead(std::string_view text)
{
    constexpr std::size_t usualHeaders = 12;
    RequestHead head;
    head.headers.reserve(usualHeaders);
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = text.find(lineEnd, start);
        (start == 0 ? readRequestLine : readHeaderLine)(text.substr(start, end - start), head);
        start = end + lineEnd.size();
    }
    const auto length = findHeader(head.headers, "content-length");
    if (const auto encoding = findHeader(head.headers, "transfer-encoding")) {
        if (length || !equalsIgnoringCase(*encoding, "chunked"))
            throw malformedRequest("Transfer-Encoding must be chunked, and without Content-Length");
        head.isChunked = true;
    }
    head.contentLength = length ? readLength(*length, 10) : 0;
    head.wantsContinue = equalsIgnoringCase(head.header("expect"), "100-continue");
    head.wantsClose |= lowerAscii(head.header("connection")).find("close") != std::string::npos;
    return head;
}

} // namespace

void RequestFramer::append(std::string_view bytes)
{
    if (!hasBytes() && m_buffer.capacity() > limits::requestHead)
        m_buffer = std::string(bytes);
    else
        m_buffer.erase(0, m_position).append(bytes);
    m_position = 0;
}

std::optional<RequestHead> RequestFramer::takeHead()
{
    while (unread().starts_with(lineEnd))
        m_position += lineEnd.size();
    const std::string_view text = unread().substr(0, limits::requestHead);
    for (auto end = text.find('\n', m_searched); end != std::string_view::npos;
         end = text.find('\n', end + 1)) {
        if (end == 0 || text[end - 1] != '\r')
            throw malformedRequest("a line ends without CR");
        if (end >= 2 && text[end - 2] == '\n') {
            m_position += end + 1;
            m_searched = 0;
            return readHead(text.substr(0, end - 1));
        }
    }
    if (text.size() == limits::requestHead)
        throw headTooLarge();
    m_searched = text.size() < lineEnd.size() ? 0 : text.size();
    return std::nullopt;
}

std::optional<std::string> RequestFramer::takeBody(const RequestHead& head)
{
    if (head.isChunked)
        return takeChunks();
    if (head.contentLength > limits::requestBody)
        throw bodyTooLarge();
    if (unread().size() < head.contentLength)
        return std::nullopt;
    std::string body(unread().substr(0, head.contentLength));
    m_position += body.size();
    return body;
}

std::optional<std::string_view> RequestFramer::takeLine()
{
    constexpr std::size_t longestLine = 4096;
    const std::string_view text = unread().substr(0, longestLine);
    const auto end = text.find(lineEnd);
    if (end == std::string_view::npos) {
        if (text.size() == longestLine)
            throw malformedRequest("a line of the chunked body is too long");
        return std::nullopt;
    }
    if (!isHeaderValue(text.substr(0, end)))
        throw malformedRequest("bad line in the chunked body");
    m_position += end + lineEnd.size();
    return text.substr(0, end);
}

void RequestFramer::beginChunk(std::string_view sizeLine)
{
    m_chunkLeft = readLength(trimmed(sizeLine.substr(0, sizeLine.find(';'))), 16);
    if (m_chunkLeft > limits::requestBody - m_chunkedBody.size())
        throw bodyTooLarge();
    m_chunkStage = m_chunkLeft == 0 ? ChunkStage::Trailer : ChunkStage::Data;
    m_trailerBytes = 0;
}

std::optional<std::string> RequestFramer::takeChunks()
{
    while (hasBytes()) {
        if (m_chunkStage == ChunkStage::Data) {
            const std::string_view data = unread().substr(0, m_chunkLeft);
            m_chunkedBody += data;
            m_position += data.size();
            m_chunkLeft -= data.size();
            m_chunkStage = m_chunkLeft == 0 ? ChunkStage::DataEnd : ChunkStage::Data;
            continue;
        }
        const auto line = takeLine();
        if (!line)
            break;
        if (m_chunkStage == ChunkStage::Size) {
            beginChunk(*line);
        } else if (line->empty()) {
            if (std::exchange(m_chunkStage, ChunkStage::Size) == ChunkStage::Trailer)
                return std::exchange(m_chunkedBody, {});
        } else if (m_chunkStage == ChunkStage::DataEnd) {
            throw malformedRequest("a chunk is longer than its size says");
        } else if ((m_trailerBytes += line->size()) > limits::requestHead) {
            throw headTooLarge();
        }
    }
    return std::nullopt;
}

} // namespace aik
