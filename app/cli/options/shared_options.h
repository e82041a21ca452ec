#pragma once

#include <QString>

#include <CLI/App.hpp>

// The options that mean the same in several commands.
namespace breakerboard {

CLI::Option* addFile(CLI::App& command, const std::string& name, QString& path, const std::string& help);
/// `--json`.
void addJson(CLI::App& command, bool& json);
/// `--last N`.
void addLast(CLI::App& command, int& last);
/// `--force`, without which a file that exists is refused with `existsAlready`.
void addForce(CLI::App& command, bool& force);
QString existsAlready(const QString& path);

} // namespace breakerboard
