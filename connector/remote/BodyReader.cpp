#include "remote/BodyReader.h"

namespace aik {
namespace {

bool appendMessagesOf(std::string text, std::vector<RawMessage>& messages)
{
    auto read = RawMessage::readAll(std::move(text));
    if (read)
        std::ranges::move(*read, std::back_inserter(messages));
    return read.has_value();
}

} // namespace

BodyReader::BodyReader(bool isEventStream)
    : m_isEventStream(isEventStream)
{
}

Result<std::vector<RawMessage>> BodyReader::feed(std::string_view bytes)
{
    std::vector<RawMessage> messages;
    if (m_isEventStream) {
        auto events = m_events.feed(bytes);
        if (!events)
            return events.error();
        for (std::string& data : *events)
            appendMessagesOf(std::move(data), messages);
        return messages;
    }
    for (auto end = bytes.find('\n'); !m_spansLines && end != std::string_view::npos;
         end = bytes.find('\n')) {
        m_json += bytes.substr(0, end + 1);
        bytes.remove_prefix(end + 1);
        m_spansLines = !appendMessagesOf(m_json, messages);
        if (!m_spansLines)
            m_json.clear();
    }
    m_json += bytes;
    if (m_json.size() > limits::upstreamReply)
        return messageTooLarge(limits::upstreamReply);
    return messages;
}

std::vector<RawMessage> BodyReader::finish()
{
    std::vector<RawMessage> messages;
    if (!m_json.empty())
        appendMessagesOf(std::exchange(m_json, {}), messages);
    return messages;
}

} // namespace aik
