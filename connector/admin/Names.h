#pragma once

#include "base/Result.h"

namespace aik {

/// Both give the text without the spaces around it, or fail with `name_invalid`.

/// A service's name, which becomes an entry in AI apps' configs, or a service key's label.
Result<std::string> checkedName(std::string_view name);

/// An access key's label: any short line of text. The slash is kept for service keys' labels.
Result<std::string> checkedLabel(std::string_view label);

} // namespace aik
