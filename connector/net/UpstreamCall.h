#pragma once

#include "net/KeyScrubber.h"
#include "net/Transfer.h"
#include "net/Upstream.h"

namespace aik {

/// One request of an Upstream: its key, its redirects, and the scrubbing of what comes back. Whoever calls
/// a function of it holds a reference meanwhile.
class UpstreamCall : public Transfer {
public:
    UpstreamCall(Upstream& upstream, HttpRequest request, StreamHandler handler);

    void begin();
    void cancel();

private:
    Result<> checkRequest() const;
    Result<> attach(const PinnedKey& key);
    void received() override;
    void ended(Result<> outcome) override;
    /// Gives whether the redirect is being followed.
    Result<bool> followRedirect();
    void takeHead();
    void observe(const Result<>& outcome) const;
    bool isRedirect() const;

    Upstream* m_upstream; ///< Null once the call is over.
    StreamHandler m_handler;
    std::string m_keyHeader;
    KeyScrubber m_scrubber;
    int m_redirects = 0;
    bool m_isHeadTaken = false;
    bool m_isStreaming = false;
};

} // namespace aik
