#pragma once

#include <string>

namespace aik::cli {

/// At a terminal, asks for one line and does not show it. From a pipe or file, takes everything.
std::string readKeyFromStdin();

} // namespace aik::cli
