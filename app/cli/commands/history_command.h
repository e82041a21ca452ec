#pragma once

#include "options/past_options.h"

namespace breakerboard {

/// `breakerctl history`: prints the snapshot of a past moment.
class HistoryCommand {
public:
    HistoryCommand(CLI::App& program, int& exitStatus);

private:
    std::string read(const history::Past& past) const;

    PastOptions options_;
    std::optional<WallTime> at_;
};

} // namespace breakerboard
