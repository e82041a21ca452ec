#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace breakerboard {

/// A version of Spring Cloud Netflix and OpenFeign, such as `{2, 2, 4}`.
using Release = std::array<int, 3>;

inline constexpr Release lastRelease{2, 2, 10};

/// Reads `2.2.3`; or `1.4` or `Edgware`, for the last of that line. Nothing, if it is no release with Ribbon.
std::optional<Release> parseRelease(std::string_view text);
std::string nameOf(const Release& release);

/// What changes the meaning of a configuration, and cannot be told from it.
struct Assumptions {
    Release release = lastRelease;
    bool springRetry = true; ///< The spring-retry library is on the class path.

    bool operator==(const Assumptions&) const = default;
};

} // namespace breakerboard
