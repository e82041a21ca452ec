#pragma once

#include <breakerboard/monitor/fleet/snapshot.h>

namespace breakerboard {

/// The document that `breakerctl snapshot --json` prints; docs/command-line.md describes it.
std::string toJson(const Snapshot& snapshot);

} // namespace breakerboard
