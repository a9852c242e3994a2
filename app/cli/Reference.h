#pragma once

#include <CLI/CLI.hpp>

/// What is derived from the commands' declarations, so that it cannot fall behind them.
namespace aik::cli {

/// aik(1), in roff.
std::string manPage(const CLI::App& program);

/// The commands, options or choices that could finish the last word of `line`. None where it is free text.
std::vector<std::string> completions(const CLI::App& program, const std::string& line);

} // namespace aik::cli
