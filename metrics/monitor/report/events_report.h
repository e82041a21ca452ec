#pragma once

#include <breakerboard/monitor/history/records.h>

#include <QString>

#include <span>

namespace breakerboard {

/// In the local time zone, to the second, in the form that `--at` takes.
QString localTime(WallTime time);

/// What `breakerctl events` prints, in the order given.
std::string toJson(std::span<const Event> events);
std::string toText(std::span<const Event> events);

} // namespace breakerboard
