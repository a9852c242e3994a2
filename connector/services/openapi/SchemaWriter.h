#pragma once

#include "services/openapi/References.h"

#include <vector>

namespace aik {

/// Rewrites a document's schemas for requests as plain JSON Schema that every AI app reads: references
/// inlined, `allOf` merged, `oneOf` as `anyOf`, `nullable` as a type, read-only members left out. Whatever
/// it drops or cuts short makes a schema allow more, so no valid call is refused.
class SchemaWriter {
public:
    /// Thrown when the schemas written so far are past the size given.
    struct TooLarge {};

    /// Members nested deeper than `levels` are left open. `bytes` is a rough size as JSON.
    SchemaWriter(References& references, int levels, std::size_t bytes);

    /// Throws TooLarge, or Failure for a broken reference.
    Json write(const Json& schema) { return write(schema, 0); }
    void spend(std::size_t bytes);

private:
    Json write(const Json& schema, int level);
    Json writeReference(const Json& schema, int level);
    void writeEnum(const Json& schema, Json& out);
    void writeMembers(const Json& schema, Json& out, int level);
    void writeAlternatives(const Json& schema, Json& out, int level);
    void writeDescription(const Json& schema, Json& out, int level);

    References& m_references;
    int m_levels;
    std::size_t m_bytesLeft;
    std::vector<const Json*> m_open;
};

/// Whether a schema that SchemaWriter wrote may allow a value of that JSON type.
bool allowsType(const Json& schema, std::string_view type);

} // namespace aik
