#pragma once

#include "services/docs/DocsAnswer.h"

namespace aik {

using PageReader = std::function<void(const std::string& slug, DocsCallback<std::string> done)>;

/// `getDocsBatch`: gives `{"docs":[…],"errors":[…]}`. Pages are read in turn, which bounds memory and spends
/// no more of a site's quota once it says stop.
void readBatch(const Json& slugs, PageReader readPage, DocsCallback<std::string> done);

} // namespace aik
