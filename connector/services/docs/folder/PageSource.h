#pragma once

#include "base/Result.h"

#include <cstdint>
#include <string>
#include <vector>

namespace aik {

/// Differs whenever a file may have changed.
struct FileStamp {
    std::uint64_t identity = 0;
    std::uint64_t size = 0;
    std::int64_t changedNs = 0; ///< Since the Unix epoch.
    bool operator==(const FileStamp&) const = default;
};

struct PageFile {
    std::string path;
    FileStamp stamp;
};

/// Something that the owner of a folder would want to put right.
struct PageProblem {
    std::string path;
    Error error;
};

struct PageListing {
    std::vector<PageFile> files;
    std::vector<PageProblem> problems;
};

/// Where Markdown files come from. Paths are relative and use `/`.
class PageSource {
public:
    virtual ~PageSource() = default;

    /// Since the last list(). Cheap enough to ask before every answer.
    virtual bool mayHaveChanged() = 0;
    virtual Result<PageListing> list() = 0;
    virtual Result<std::string> read(const std::string& path) const = 0;
};

} // namespace aik
