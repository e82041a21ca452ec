#pragma once

#include <breakerboard/core/wire/sample.h>
#include <breakerboard/core/wire/stream/dialect.h>

namespace breakerboard::wire {

/// The settings that an event really reports: constants that an emitter sends in their place are left out,
/// and Turbine's sums are divided by `hosts`. Equal settings share one object, as they seldom differ or change.
std::shared_ptr<const SettingValues> readSettings(const EventFields& event, Scope scope, Emitter emitter,
                                                  int hosts);

/// Whether some property has more than one value.
bool disagree(const SettingValues& settings);

} // namespace breakerboard::wire
