#pragma once

#include "protocol/JsonRpc.h"

#include <optional>

/// Whole numbers beyond 64 bits, which Json would round. On the way to a request they are kept as binary
/// values that hold their digits; parsed JSON never has such values of its own.
namespace aik {

/// `arguments` with the digits that the tool call `request` has. Nothing where no number was that large.
std::optional<Json> withLongIntegers(const Json& arguments, const Message& request);

/// Like dumpJson(), and writes those numbers out in full.
std::string exactJson(const Json& value);

} // namespace aik
