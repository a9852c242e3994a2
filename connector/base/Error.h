#pragma once

#include "base/Text.h"

#include <string>

namespace aik {

/// What went wrong, the same for the command line, the window and the model.
struct Error {
    std::string code;   ///< Stable, in snake_case: `port_in_use`.
    Text summary;       ///< One plain sentence.
    Text fix;           ///< One thing to try; may be empty.
    std::string detail; ///< The technical cause, for a bug report. Never holds a secret.

    /// Summary, fix and detail as one English paragraph.
    std::string english() const;
};

} // namespace aik
