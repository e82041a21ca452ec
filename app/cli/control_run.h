#pragma once

#include <breakerboard/monitor/control/evidence.h>
#include <breakerboard/monitor/control/reach.h>
#include <breakerboard/monitor/watch.h>

namespace breakerboard {

/// Watches instances for as long as a command needs their streams as proof.
class ControlRun {
public:
    /// Returns once the streams have shown their keys, or have stopped coming up. Throws SpecError.
    explicit ControlRun(std::vector<SourceSpec> sources);

    /// Sources for instances that the audit log names. Any that are `given` stand in for them all.
    static std::vector<SourceSpec> sourcesAt(const std::vector<control::Place>& places,
                                             const std::vector<SourceSpec>& given, const SourceSpec& options);

    const control::Evidence& evidence() const { return evidence_; }
    const control::Access& access() const { return access_; }
    /// Calls `done` with each new snapshot, until it says so.
    void until(const std::function<bool()>& done);

private:
    void awaitStreams();

    std::vector<SourceSpec> sources_;
    control::Access access_;
    Watch watch_;
    control::Evidence evidence_;
};

} // namespace breakerboard
