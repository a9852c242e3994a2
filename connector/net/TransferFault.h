#pragma once

#include "net/Transfer.h"

namespace aik {

/// What is known of a request that got no whole response.
struct TransferFault {
    int curlCode;
    std::string_view curlMessage;
    long systemError;
    long proxyStatus; ///< The proxy's own HTTP status; 0 for none.
    bool wasSent;
    bool isTooLarge;
    const HttpRequest& request;
    const Passage& passage;
};

Error errorOf(const TransferFault& fault);

/// A `certificate_untrusted` error that names who issued the certificate, where that is known.
Error withIssuer(Error untrusted, std::string_view host, std::string_view issuer);

} // namespace aik
