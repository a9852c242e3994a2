#pragma once

#include "protocol/JsonRpc.h"

#include <cstddef>
#include <functional>
#include <string>

namespace aik {

/// Answers a list request with the page that its `cursor` asks for, as `{"<listName>":[…],"nextCursor":…}`.
/// Pages are large because some AI apps read only the first. `page` holds any other members.
RpcAnswer answerWithPage(const Json& params, std::string_view listName, std::size_t total,
                         const std::function<std::string(std::size_t index)>& itemJson, RawObject page = {});

} // namespace aik
