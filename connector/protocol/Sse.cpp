#include "protocol/Sse.h"

#include "base/Limits.h"
#include "base/Strings.h"

#include <charconv>
#include <cstdint>

namespace aik {
namespace {

/// Room for the field's name beside data of the full size.
constexpr std::size_t sseFieldOverhead = std::string_view("data: \n").size();
constexpr std::size_t searchWindow = 1024;

} // namespace

Error messageTooLarge(std::size_t limit)
{
    return {"reply_too_large",
            Text::tr("The server sent a message above the limit of %1 MiB.").arg(limit / limits::mebibyte)};
}

SseParser::SseParser(std::size_t eventLimit)
    : m_eventLimit(eventLimit)
{
}

Result<std::vector<std::string>> SseParser::feed(std::string_view chunk)
{
    std::vector<std::string> events;
    while (!chunk.empty()) {
        if (std::exchange(m_afterCarriageReturn, false) && chunk.front() == '\n') {
            chunk.remove_prefix(1);
            continue;
        }
        // The window keeps the search for one kind of line end from reading far past the other kind.
        std::string_view text = chunk.substr(0, searchWindow);
        const std::size_t searched = text.size();
        text = text.substr(0, text.find('\n'));
        text = text.substr(0, text.find('\r'));
        m_line.append(text);
        chunk.remove_prefix(text.size());
        if (m_line.size() + m_data.size() > m_eventLimit + sseFieldOverhead)
            return messageTooLarge(m_eventLimit);
        if (text.size() == searched)
            continue;
        m_afterCarriageReturn = chunk.front() == '\r';
        chunk.remove_prefix(1);
        endLine(events);
        m_line.clear();
    }
    return events;
}

void SseParser::endLine(std::vector<std::string>& events)
{
    const std::string_view line = std::exchange(m_atStart, false) ? withoutBom(m_line) : m_line;
    if (line.empty())
        return endEvent(events);
    const std::string_view field = line.substr(0, line.find(':'));
    std::string_view value = line.substr(std::min(field.size() + 1, line.size()));
    if (value.starts_with(' '))
        value.remove_prefix(1);

    if (field == "data") {
        if (m_data.empty())
            m_data = cutOut(m_line, value);
        else
            m_data.append(value);
        m_data.push_back('\n');
    } else if (field == "event") {
        m_isMessage = value.empty() || value == "message";
    } else if (field == "id" && value.find('\0') == std::string_view::npos) {
        m_id = value;
    } else if (field == "retry") {
        std::uint32_t milliseconds = 0;
        const char* end = value.data() + value.size();
        if (const auto parsed = std::from_chars(value.data(), end, milliseconds);
            parsed.ec == std::errc() && parsed.ptr == end)
            m_retry = std::chrono::milliseconds(milliseconds);
    }
}

void SseParser::endEvent(std::vector<std::string>& events)
{
    m_lastEventId = m_id;
    std::string data = std::exchange(m_data, {});
    if (std::exchange(m_isMessage, true) && !trimmed(data).empty()) {
        data.pop_back();
        events.push_back(std::move(data));
    }
}

} // namespace aik
