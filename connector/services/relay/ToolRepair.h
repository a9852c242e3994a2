#pragma once

#include "base/RawObject.h"

#include <map>

namespace aik {

/// The upstream's names of the arguments that we show under another, by the name shown.
using ArgumentNames = std::map<std::string, std::string>;

/// Changes what would make an AI app, or its model's API, reject the whole tool list. Repairs only ever
/// loosen a schema, since the upstream still checks each call. A sound tool keeps its text.
/// `parsed` is `definition` parsed. An error says why the tool must be set aside.
Result<ArgumentNames> repairTool(RawObject& definition, const Json& parsed, bool forModernApp);

} // namespace aik
