#pragma once

#include <breakerboard/monitor/serving/collector_health.h>
#include <breakerboard/monitor/serving/ledger.h>

namespace breakerboard {

/// A collector's figures as Prometheus text. core/wire/scrape/fleet_series.h defines the series.
std::string fleetMetrics(const Snapshot& snapshot, const RunningTotals& totals, const CollectorHealth& health);

} // namespace breakerboard
