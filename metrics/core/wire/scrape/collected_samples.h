#pragma once

#include <breakerboard/core/wire/sample.h>
#include <breakerboard/core/wire/scrape/key_series.h>

// Samples from a collector's export, whose gauges are the figures themselves. A stale key's has no hosts.
namespace breakerboard::wire {

CommandSample collectedCircuit(const Readings& readings);
PoolSample collectedPool(const Readings& readings);
CollapserSample collectedCollapser(const Readings& readings);

} // namespace breakerboard::wire
