#pragma once

#include <breakerboard/monitor/control/change.h>
#include <breakerboard/monitor/fleet/snapshot.h>
#include <breakerboard/monitor/sources/source_spec.h>

#include <functional>

namespace breakerboard::control {

/// What the owner of the sources knows, and a snapshot must not.
struct Access {
    /// Null for an instance that another source found.
    std::function<const SourceSpec*(SourceId)> specOf;
    /// The bearer token for that origin's settings; empty for none.
    std::function<QString(const QString& origin)> tokenFor;
};

/// Everything needed to talk to one instance's actuator.
struct Reach {
    QUrl stream;
    SourceSpec spec;
    QString token;
};

/// Why an instance was not, or may not have been, changed.
struct Setback {
    Result result;
    QString message;
    bool needsToken = false;
    bool mayHaveApplied = false;
};

/// Those that report the key, live or not.
std::vector<const SourceStatus*> instancesOf(const Entry& entry, const Snapshot& snapshot);
/// It gives nothing, and what is behind it is unknown: it may be a collector, or have any key.
bool mayHideInstances(const SourceStatus& source, const Snapshot& snapshot);
/// The key's instances, and the application's others, which may run the key at any moment. One that is down is
/// among them, so that the plan tells that it will miss the change.
std::vector<const SourceStatus*> instancesToChange(const Entry& entry, const Snapshot& snapshot);
Place placeOf(const SourceStatus& source);
/// It is there, and its stream wants other credentials.
bool deniesAccess(const SourceStatus& source);
/// Why nothing can be pushed to it, if that is so.
std::optional<Setback> obstacleTo(const SourceStatus& source, const Snapshot& snapshot, const Access& access);
Reach reachOf(const SourceStatus& source, const Snapshot& snapshot, const Access& access);

} // namespace breakerboard::control
