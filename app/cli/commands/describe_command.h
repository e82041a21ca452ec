#pragma once

#include <CLI/App.hpp>

namespace breakerboard {

/// `breakerctl describe man|bash|zsh|fish`: the manual page and the shells' completions, from the options
/// themselves.
void addDescribeCommand(CLI::App& program, int& exitStatus);

} // namespace breakerboard
