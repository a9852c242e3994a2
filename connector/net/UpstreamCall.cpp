#include "net/UpstreamCall.h"

#include "base/Origin.h"
#include "net/HttpStatus.h"
#include "net/KeyPlacement.h"

namespace aik {
namespace {

constexpr int mostRedirects = 5;

bool isRequestTarget(std::string_view target)
{
    return target.starts_with('/') && std::all_of(target.begin(), target.end(), [](char c) {
               return c > ' ' && c < '\x7f' && c != '#';
           });
}

/// Other statuses are about one request, and say nothing of the service's health.
bool showsTrouble(int status)
{
    return status == 401 || status == 403 || status == 429 || status >= 500;
}

} // namespace

UpstreamCall::UpstreamCall(Upstream& upstream, HttpRequest request, StreamHandler handler)
    : Transfer(upstream.m_client, std::move(request))
    , m_upstream(&upstream)
    , m_handler(std::move(handler))
{
    m_wantsNews = m_handler.head != nullptr;
}

void UpstreamCall::begin()
{
    if (auto checked = checkRequest(); !checked)
        return ended(std::move(checked));
    if (!m_request.serviceKey || !m_upstream->m_keys)
        return start(m_upstream->m_passage, {});
    m_upstream->m_keys(*m_request.serviceKey,
                       [weak = weak_from_this()](Result<std::optional<PinnedKey>> key) {
                           const auto self = std::static_pointer_cast<UpstreamCall>(weak.lock());
                           if (!self || self->m_upstream == nullptr)
                               return;
                           if (!key)
                               return self->ended(key.error());
                           if (auto attached = *key ? self->attach(**key) : Result<>(); !attached)
                               return self->ended(std::move(attached));
                           self->start(self->m_upstream->m_passage, self->m_keyHeader);
                       });
}

void UpstreamCall::cancel()
{
    abort();
    if (Upstream* upstream = std::exchange(m_upstream, nullptr))
        upstream->m_calls.erase(std::static_pointer_cast<UpstreamCall>(shared_from_this()));
}

Result<> UpstreamCall::checkRequest() const
{
    if (!isHttpToken(m_request.method) || !isRequestTarget(m_request.target))
        return Error{"request_malformed", Text::tr("The request's method or path cannot be sent over HTTP.")};
    for (const Header& header : m_request.headers) {
        if (!isHttpToken(header.name) || isFramingHeader(header.name) || !isHeaderValue(header.value))
            return Error{"request_malformed",
                         Text::tr("The header %1 cannot be sent.").arg(utf8Prefix(header.name, 100)),
                         Text::tr("Remove line breaks and control characters from its value.")};
    }
    return {};
}

Result<> UpstreamCall::attach(const PinnedKey& key)
{
    const std::string& origin = m_upstream->m_passage->origin;
    if (key.origin != origin)
        return Error{"key_origin_changed",
                     Text::tr("The service key was entered for %1, so it is not sent to %2.")
                         .arg(key.origin)
                         .arg(origin),
                     Text::tr("If the new address is right, enter the key again.")};
    if (!m_upstream->m_isLoopback) {
        if (auto allowed = checkKeyMayTravel(m_upstream->address()); !allowed)
            return allowed;
    }
    Result<std::string> header = placeKey(m_request, m_upstream->m_options.keyStyle, key.secret);
    if (!header)
        return header.error();
    m_keyHeader = std::move(*header);
    m_scrubber = KeyScrubber(key.secret);
    return {};
}

bool UpstreamCall::isRedirect() const
{
    return m_response.status / 100 == 3 && findHeader(m_response.headers, "Location");
}

void UpstreamCall::takeHead()
{
    if (std::exchange(m_isHeadTaken, true))
        return;
    for (Header& header : m_response.headers) {
        m_scrubber.scrub(header.name);
        m_scrubber.scrub(header.value);
    }
    if (m_handler.head)
        m_isStreaming = m_handler.head({m_response.status, m_response.headers});
    // The caller of a stream often leaves once it has its answer, so the end may never be seen.
    if (m_isStreaming && m_upstream != nullptr)
        observe({});
}

void UpstreamCall::received()
{
    if (isRedirect())
        return;
    takeHead();
    if (!m_isStreaming || m_upstream == nullptr)
        return;
    std::string piece = std::exchange(m_response.body, {});
    m_scrubber.scrubPiece(piece, false);
    if (!piece.empty())
        m_handler.data(piece);
}

Result<bool> UpstreamCall::followRedirect()
{
    const std::string& origin = m_upstream->m_passage->origin;
    const QUrl next = QUrl(toQString(origin + m_request.target))
                          .resolved(toQString(findHeader(m_response.headers, "Location").value_or("")));
    const std::string target = Upstream::targetOf(next);
    const bool isHere = next.isValid() && originOf(next) == origin;
    const auto& mayRedirectTo = m_upstream->m_options.mayRedirectTo;
    const bool keepsRequest = m_response.status == 307 || m_response.status == 308;
    if (isHere && keepsRequest && isRequestTarget(target) && (!mayRedirectTo || mayRedirectTo(target))
        && ++m_redirects <= mostRedirects) {
        m_request.target = target;
        if (const KeyStyle& style = m_upstream->m_options.keyStyle;
            style.place == KeyStyle::Place::Query && !m_scrubber.key().isEmpty())
            (void)placeKey(m_request, style, m_scrubber.key());
        start(m_upstream->m_passage, m_keyHeader);
        return true;
    }
    // A 303 answers a write that has been made.
    if ((m_request.acceptsRedirect && !(isHere && keepsRequest))
        || (m_request.isWrite && m_response.status == 303))
        return false;
    // Qt changes the letter case of a host, so the address is masked before it is parsed for showing.
    std::string location(findHeader(m_response.headers, "Location").value_or(""));
    m_scrubber.scrub(location);
    const QString shown = toQString(location).section('?', 0, 0).left(200);
    const std::string detail = "HTTP " + std::to_string(m_response.status);
    const Text fix = Text::tr("If the service has moved there, change its address.");
    if (!isHere)
        return Error{
            "redirect_elsewhere",
            Text::tr("The service redirects to %1. That is another origin, so nothing was sent there.")
                .arg(shown),
            fix, detail};
    if (keepsRequest)
        return Error{"redirect_refused",
                     Text::tr("The service redirects in a circle, or to a blocked path: %1").arg(shown),
                     {},
                     detail};
    return Error{"redirect_refused",
                 Text::tr("The service redirects to %1, in a way that may change the request.").arg(shown),
                 fix, detail};
}

void UpstreamCall::ended(Result<> outcome)
{
    if (outcome && isRedirect()) {
        const auto isFollowed = followRedirect();
        if (isFollowed && *isFollowed)
            return;
        if (!isFollowed)
            outcome = isFollowed.error();
    }
    if (outcome) {
        takeHead();
        m_scrubber.scrubPiece(m_response.body, true);
        if (m_isStreaming && m_upstream != nullptr && !m_response.body.empty())
            m_handler.data(std::exchange(m_response.body, {}));
    } else {
        Error error = outcome.error();
        m_scrubber.scrub(error.detail);
        outcome = std::move(error);
    }
    if (m_upstream == nullptr)
        return;
    if (!outcome || !m_isStreaming)
        observe(outcome);
    cancel();
    m_handler.done(outcome ? Result<HttpResponse>(std::move(m_response)) : outcome.error());
}

void UpstreamCall::observe(const Result<>& outcome) const
{
    if (!m_upstream->m_observe || !m_request.serviceKey
        || (!outcome && outcome.error().code == "request_malformed"))
        return;
    ServiceHealth health{.serviceKey = *m_request.serviceKey,
                         .quotaRemaining = numberInHeader(m_response.headers, "X-RateLimit-Remaining"),
                         .quotaLimit = numberInHeader(m_response.headers, "X-RateLimit-Limit")};
    if (!outcome)
        health.setError(outcome.error());
    else if (showsTrouble(m_response.status))
        health.setError(problemOf(m_response, Sought::Item).value_or(Error()));
    else if (!problemOf(m_response, Sought::Endpoint))
        health.lastSuccess = now();
    m_upstream->m_observe(std::move(health));
}

} // namespace aik
