#include "commands/events_command.h"

#include "options/shared_options.h"

#include <breakerboard/monitor/report/events_report.h>

namespace breakerboard {

EventsCommand::EventsCommand(CLI::App& program, int& exitStatus) {
    CLI::App& command = *program.add_subcommand("events", "Print what happened: openings, lost sources, changes");
    options_.addFileTo(command);
    options_.addJsonTo(command);
    options_.addRangeTo(command);
    options_.addKeyTo(command);
    addLast(command, last_);
    command.callback(
        [this, &exitStatus] { exitStatus = options_.with(std::bind_front(&EventsCommand::read, this)); });
}

std::string EventsCommand::read(const history::Past& past) const {
    std::vector<Event> events = past.events(options_.key(past), options_.range(), last_);
    std::reverse(events.begin(), events.end());
    return options_.json() ? toJson(events) + '\n' : toText(events);
}

} // namespace breakerboard
