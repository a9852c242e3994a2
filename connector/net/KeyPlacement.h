#pragma once

#include "base/Secret.h"
#include "net/Http.h"
#include "store/KeyStyle.h"

namespace aik {

/// Puts the key into the request's query or cookies, or gives the header line that carries it. What the
/// request had under that name is dropped, so it can be done again after a redirect. Fails with
/// `request_malformed`.
Result<std::string> placeKey(HttpRequest& request, const KeyStyle& style, const Secret& key);

} // namespace aik
