#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace breakerboard::wire {

/// A number as Prometheus writes it, `1.7E7`, `NaN` and `+Inf` included.
inline std::optional<double> numberIn(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace breakerboard::wire
