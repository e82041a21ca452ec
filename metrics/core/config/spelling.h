#pragma once

#include <optional>
#include <string>
#include <vector>

namespace breakerboard {

/// The candidate that the text is most likely a slip for: in case, in hyphens, or by a letter or two.
std::optional<std::string> closestName(std::string_view text, const std::vector<std::string_view>& candidates);

/// The full name of a setting that this is most likely a slip for.
std::optional<std::string> intendedSetting(std::string_view fullName);

} // namespace breakerboard
