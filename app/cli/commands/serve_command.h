#pragma once

#include "options/alert_options.h"
#include "options/server_options.h"

#include <breakerboard/monitor/history/history.h>
#include <breakerboard/options/source_options.h>

namespace breakerboard {

/// `breakerctl serve`: watches with no window until it is stopped, serves what it sees, and may record it.
class ServeCommand {
public:
    ServeCommand(CLI::App& program, int& exitStatus);

private:
    int run() const;

    SourceOptions sources_;
    std::optional<std::chrono::milliseconds> duration_;
    ServerOptions server_;
    History::Options history_;
    AlertOptions alerts_;
};

} // namespace breakerboard
