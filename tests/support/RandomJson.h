#pragma once

#include "base/Json.h"

#include <QRandomGenerator>

namespace aik::test {

/// Short UTF-8 text, rich in what trips parsers: quotes, backslashes, brackets, line ends, wide characters.
std::string randomText(QRandomGenerator& random);

Json randomJson(QRandomGenerator& random, int depth = 4);

} // namespace aik::test
