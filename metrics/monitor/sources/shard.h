#pragma once

#include <QString>

namespace breakerboard {

/// One collector's share of the instances. Every machine and build draws the same lines.
struct Shard {
    unsigned index = 0; ///< From 0.
    unsigned count = 1;

    /// `place` names an instance, as SourceSpec::place does.
    bool owns(const QString& place) const;
};

} // namespace breakerboard
