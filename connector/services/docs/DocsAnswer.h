#pragma once

#include "services/Reply.h"

#include <functional>
#include <variant>

namespace aik {

/// Why the docs gave no answer.
struct DocsFailure {
    Error error;
    int status = 0; ///< The site's HTTP status, or the one that stands for a folder's answer; 0 for none.
    std::optional<std::chrono::seconds> retryAfter;

    /// 400 and 401 are JSON-RPC errors; the rest are results that a model can act on.
    Reply asToolReply() const;
    /// For resources and prompts, which have no `isError`.
    Reply asRpcError(int codeIfNotFound) const;
};

template <typename T>
using DocsAnswer = std::variant<T, DocsFailure>;

template <typename T>
using DocsCallback = std::function<void(DocsAnswer<T>)>;

struct ManifestEntry {
    std::string slug;
    std::string title;
    std::string section;
};

using Manifest = std::shared_ptr<const std::vector<ManifestEntry>>;

inline constexpr std::string_view docsScheme = "docs://";
inline constexpr std::string_view fullTextSlug = "llms-full";

std::string uriOfSlug(std::string_view slug);

} // namespace aik
