#include "gateway/Sessions.h"

#include "gateway/Call.h"

namespace aik {

Sessions::Sessions(ServiceRegistry& registry)
    : m_registry(registry)
{
    connect(&registry, &ServiceRegistry::settingsChanged, this, &Sessions::reviewAll, Qt::QueuedConnection);
    m_settingsPoll.setInterval(std::chrono::seconds(2));
    connect(&m_settingsPoll, &QTimer::timeout, this, [this] {
        m_streams.remove_if([](const auto& each) { return each.expired(); });
        if (m_streams.empty())
            m_settingsPoll.stop();
        (void)m_registry.refresh();
    });
}

void Sessions::reviewAll()
{
    const SettingsPtr before = std::exchange(m_reviewed, m_registry.settings());
    std::set<std::string> listening;
    for (const auto& each : std::list(m_streams)) {
        if (const auto stream = each.lock(); stream && review(*stream))
            listening.insert(stream->grantId);
    }
    for (const std::string& grantId : listening) {
        const auto was = Standing::of(KeyHolder{grantId}, before);
        const auto is = Standing::of(KeyHolder{grantId}, m_reviewed);
        const auto service = find({grantId}).service;
        if (service && was && is
            && (was->permissions() != is->permissions() || was->service->rules != is->service->rules))
            service->sessionHost()->announceTools(grantId);
    }
}

Sessions::Relayed Sessions::find(const SessionRef& app)
{
    const auto standing = Standing::of(KeyHolder{app.grantId}, m_registry.settings());
    if (!standing || !std::holds_alternative<McpSource>(standing->service->definition.source))
        return {};
    return {m_registry.serviceFor(*standing->service),
            {.grantId = app.grantId, .serviceKey = standing->grant->serviceKey, .sessionId = app.sessionId},
            !checkNotPaused(*standing->settings, *standing->service),
            standing->grant->hash};
}

bool Sessions::isUnknown(const SessionRef& app)
{
    if (app.sessionId.empty())
        return false;
    const Relayed relayed = find(app);
    return relayed.service && !relayed.service->sessionHost()->hasSession(relayed.caller);
}

bool Sessions::end(const SessionRef& app)
{
    const Relayed relayed = find(app);
    if (!relayed.service || !relayed.service->sessionHost()->hasSession(relayed.caller))
        return false;
    relayed.service->sessionHost()->endSession(relayed.caller);
    return true;
}

void Sessions::tell(const SessionRef& app, const Message& message)
{
    const Relayed relayed = find(app);
    if (relayed.service && (!relayed.isPaused || message.method == "notifications/cancelled"))
        relayed.service->sessionHost()->tell(relayed.caller, message);
}

std::function<void()> Sessions::listen(const SessionRef& app, Listener listener)
{
    const Relayed relayed = find(app);
    if (!relayed.service) {
        listener.ended();
        return [] {};
    }
    const auto stop = std::make_shared<std::function<void()>>();
    const auto end = [stop, ended = listener.ended] {
        if (*stop) {
            std::exchange(*stop, nullptr)();
            ended();
        }
    };
    listener.message = guard(app.grantId, std::move(listener.message), end);
    listener.ended = end;
    *stop = relayed.service->sessionHost()->listen(relayed.caller, std::move(listener));
    return end;
}

std::function<void(std::string_view)> Sessions::guard(const std::string& grantId,
                                                      std::function<void(std::string_view)> send,
                                                      std::function<void()> end)
{
    m_streams.remove_if([](const auto& each) { return each.expired(); });
    const auto stream = std::make_shared<Stream>(Stream{grantId, find({grantId}), std::move(end)});
    m_streams.push_back(stream);
    if (!m_settingsPoll.isActive()) {
        m_reviewed = m_registry.settings();
        m_settingsPoll.start();
    }
    return [this, stream, send = std::move(send)](std::string_view message) {
        // A key may have been revoked since the last request.
        if (m_registry.refresh() && review(Stream(*stream)))
            send(message);
    };
}

bool Sessions::review(const Stream& stream)
{
    const Relayed current = find({stream.grantId});
    if (current.service == stream.opened.service && current.keyHash == stream.opened.keyHash
        && current.caller.serviceKey == stream.opened.caller.serviceKey)
        return !current.isPaused;
    stream.end();
    return false;
}

void Sessions::endStreams()
{
    for (const auto& each : std::exchange(m_streams, {})) {
        if (const auto stream = each.lock())
            stream->end();
    }
}

} // namespace aik
