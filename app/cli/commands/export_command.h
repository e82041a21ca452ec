#pragma once

#include "options/past_options.h"

namespace breakerboard {

/// `breakerctl export`: saves a time range as CSV or as an incident.
class ExportCommand {
public:
    ExportCommand(CLI::App& program, int& exitStatus);

private:
    std::string read(const history::Past& past) const;

    PastOptions options_;
    QString csv_;
    QString incident_;
    bool force_ = false;
};

} // namespace breakerboard
