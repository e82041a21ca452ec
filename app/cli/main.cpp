#include "commands/audit_commands.h"
#include "commands/check_command.h"
#include "commands/describe_command.h"
#include "commands/events_command.h"
#include "commands/export_command.h"
#include "commands/history_command.h"
#include "commands/push_commands.h"
#include "commands/record_command.h"
#include "commands/serve_command.h"
#include "commands/snapshot_command.h"

#include <breakerboard/options/command_line.h>
#include <breakerboard/options/process.h>

#include <QCoreApplication>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

// NOLINTNEXTLINE(bugprone-exception-escape): the commands throw only while `parseCommandLine` runs them.
int main(int argc, char** argv) {
    using namespace breakerboard;
    prepareProcess();
    int programNameOnly = 1;
    const QCoreApplication application(programNameOnly, argv);

    CLI::App program("Watch, serve, check and change circuit breakers", "breakerctl");
    program.require_subcommand(1);
    int exitStatus = 0;
    SnapshotCommand snapshot(program, exitStatus);
    ServeCommand serve(program, exitStatus);
    PushCommands pushing(program, exitStatus);
    AuditCommands auditing(program, exitStatus);
    HistoryCommand history(program, exitStatus);
    EventsCommand events(program, exitStatus);
    ExportCommand exporting(program, exitStatus);
    RecordCommand record(program, exitStatus);
    CheckCommand checking(program, exitStatus);
    addDescribeCommand(program, exitStatus);
    const std::optional<int> earlyExit = parseCommandLine(program, argc, argv);
    return earlyExit.value_or(exitStatus);
}
