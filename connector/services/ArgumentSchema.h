#pragma once

#include "base/Json.h"

#include <memory>

namespace valijson {
class Schema;
}

namespace aik {

/// Checks a tool's arguments. It never rejects a valid call: keywords that the validator would misread
/// (`pattern`, `format`, those newer than draft 7) are left to the service.
class ArgumentSchema {
public:
    explicit ArgumentSchema(Json inputSchema);
    ~ArgumentSchema();
    Q_DISABLE_COPY_MOVE(ArgumentSchema)

    /// Fails with `invalid_arguments`, naming the argument.
    Result<> check(const Json& arguments) const;

private:
    // Compiled on first use: most tools of a large service are never called.
    mutable Json m_source;
    mutable std::unique_ptr<valijson::Schema> m_compiled;
};

} // namespace aik
