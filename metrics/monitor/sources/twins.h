#pragma once

#include <breakerboard/monitor/sources/source.h>

#include <map>

namespace breakerboard {

/// Finds the given sources that turn out to read one stream, as `host:port` and the stream's whole address do.
/// The one that found it first is the original.
class Twins {
public:
    /// Notes which stream a source has found. If it is a twin, returns what is to stand in for it, reading nothing.
    std::unique_ptr<Source> standInFor(const SourceSpec& spec, const SourceStatus& status);
    /// Forgets a source, and returns its twins, which are to be opened again.
    std::vector<SourceId> forget(SourceId id);

private:
    struct Original {
        SourceId id;
        std::string address;
        std::vector<SourceId> twins{};
    };

    std::map<QString, Original> originals_;
    std::map<SourceId, QString> streams_;
};

} // namespace breakerboard
