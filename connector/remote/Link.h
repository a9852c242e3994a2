#pragma once

#include "remote/RemoteCall.h"
#include "remote/Transmission.h"

namespace aik {

/// One AI app's way to a server, in one era. It takes and gives messages in the AI app's era, and bridges
/// where the two differ. A link that the server no longer knows is replaced, not mended.
class Link {
public:
    using DeliveryHandler = std::function<void(Delivery)>;

    virtual ~Link() = default;

    /// Gives the result of `initialize` or `server/discover`, whichever the AI app would have asked for.
    virtual void open(DeliveryHandler done) = 0;
    virtual void send(const RemoteCallPtr& call, DeliveryHandler done) = 0;
};

} // namespace aik
