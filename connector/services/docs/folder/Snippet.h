#pragma once

#include "services/docs/folder/SearchQuery.h"
#include "services/docs/folder/Stemmer.h"

namespace aik {

/// A line or two of `text`, from where most of the terms stand together, else from its start.
std::string snippetOf(std::string_view text, const std::vector<SearchTerm>& terms, const Stemmer& stemmer);

} // namespace aik
