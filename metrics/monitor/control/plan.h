#pragma once

#include <breakerboard/monitor/control/environment.h>
#include <breakerboard/monitor/control/evidence.h>
#include <breakerboard/monitor/control/wish.h>

namespace breakerboard::control {

/// What is known of one instance before anything is sent.
struct Survey {
    const Evidence& evidence;
    SourceId source;
    const std::optional<Environment>& environment; ///< Nothing if its listing is hidden.
    const Pairs& readAlone;                        ///< What the endpoint then tells when asked name by name.
};

struct Step {
    SettingName name;
    Edit edit;
    std::string focusKey;
    bool needless = false;  ///< There is no override to remove.
    bool makesRoom = false; ///< Raises a Java pool's maximum. The steps after these wait until that shows.
};

/// What one instance is sent, in an order that is valid at each step.
struct Plan {
    enum class Route : std::uint8_t { Library, Spring, Resilience4j };

    Route route = Route::Spring;
    std::vector<Step> steps;
    QStringList cautions;
};

/// Throws a Refusal if the wishes cannot be met safely there.
Plan planFor(const Wishes& wishes, const Survey& survey);

/// The keys of the Java pools whose maximum is too low for that core size; with none, for the one beneath its
/// override.
QStringList crampedPools(const SettingName& core, const std::optional<std::string>& size, const Survey& survey);

} // namespace breakerboard::control
