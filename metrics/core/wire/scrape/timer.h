#pragma once

#include <breakerboard/core/wire/sample.h>
#include <breakerboard/core/wire/scrape/key_series.h>

namespace breakerboard::wire {

/// The latency of the calls that a Micrometer timer counted in the window, in milliseconds. It has percentiles
/// only if the application publishes buckets or quantiles.
Distribution latencyOf(const Readings& readings);

} // namespace breakerboard::wire
