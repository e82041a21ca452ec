#pragma once

#include <breakerboard/core/wire/json_writer.h>
#include <breakerboard/monitor/fleet/snapshot.h>

namespace breakerboard {

/// The document that `breakerctl snapshot --json` prints; docs/command-line.md describes it.
std::string toJson(const Snapshot& snapshot);

void writeTextOrNull(wire::JsonWriter& json, std::string_view name, std::string_view text);

} // namespace breakerboard
