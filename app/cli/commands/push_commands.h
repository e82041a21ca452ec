#pragma once

#include <breakerboard/monitor/control/requests.h>
#include <breakerboard/options/source_options.h>

namespace breakerboard {

class ControlRun;

/// `breakerctl push` and `undo`: plan, ask, send and prove.
class PushCommands {
public:
    PushCommands(CLI::App& program, int& exitStatus);

private:
    void addCommonTo(CLI::App& command);
    int push() const;
    int undo() const;
    int carryOut(control::Request request, ControlRun& run, control::AuditLog& log) const;
    int report(const control::Push& push) const;

    SourceOptions sources_;
    std::vector<std::string> sets_;
    std::vector<std::string> unsets_;
    control::Selection selection_;
    control::ChangeId change_ = 0;
    bool json_ = false;
    bool yes_ = false;
    bool dryRun_ = false;
    bool oneFirst_ = false;
};

} // namespace breakerboard
