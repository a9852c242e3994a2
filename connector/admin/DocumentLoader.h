#pragma once

#include "services/openapi/ApiDocument.h"
#include "store/Workspace.h"

namespace aik {

struct DocumentRequest {
    QString location; ///< A file or URL, as typed.
    QString caFile;
    std::optional<KeyStyle> keyStyle;
    /// Asked only where the document's server wants a key, which then goes to its own origin alone.
    std::function<void(Callback<PinnedKey>)> key;
};

struct LoadedDocument {
    QString location; ///< An absolute path or a URL.
    std::string text;
    std::shared_ptr<const ApiDocument> api; ///< Null where `unreachable` is set.
    /// Why a well-formed URL gave no document just now. A service can be saved so, and refreshed later.
    std::optional<Error> unreachable;
};

/// Reads or downloads the document, and imports it on the pool.
void loadDocument(Workspace& workspace, const DocumentRequest& request, const Callback<LoadedDocument>& done);

} // namespace aik
