#pragma once

#include <CLI/CLI.hpp>

namespace aik::cli {

/// What is wrong with a command line that `program` could not parse, and how to put it right. It repeats no
/// surplus argument, since that may be a key.
std::string describeWrongCall(const CLI::App& program, const CLI::ParseError& error);

} // namespace aik::cli
