#pragma once

#include "services/docs/DocsAnswer.h"
#include "services/docs/site/SiteApi.h"

namespace aik {

/// The body of a good response, unchanged, or what is wrong. Where the route asks for JSON, the body is
/// valid.
DocsAnswer<std::string> bodyOfSiteReply(Result<HttpResponse> response, const SiteRoute& route,
                                        bool hasArguments);

/// From `{"docs":[…]}` or a bare list.
DocsAnswer<Manifest> manifestOf(const DocsAnswer<std::string>& body);

/// The key's label in a `whoami` reply, or empty.
std::string keyLabelOf(std::string_view body);

} // namespace aik
