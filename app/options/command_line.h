#pragma once

#include <CLI/App.hpp>

#include <chrono>
#include <optional>

// What the command lines of all the programs that watch have in common.
namespace breakerboard {

/// `--for SECONDS`.
void addDuration(CLI::App& app, std::optional<std::chrono::milliseconds>& duration, const std::string& help);

/// The status to exit with, if the program has nothing more to do: it was asked for help, or called wrongly.
std::optional<int> parseCommandLine(CLI::App& app, int argc, char** argv);

} // namespace breakerboard
