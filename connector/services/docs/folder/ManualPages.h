#pragma once

#include "services/docs/folder/PageSource.h"

namespace aik {

/// The product's own docs and the sample pages, which are compiled in.
class ManualPages : public PageSource {
public:
    bool mayHaveChanged() override { return false; }
    Result<PageListing> list() override;
    Result<std::string> read(const std::string& path) const override;
};

} // namespace aik
