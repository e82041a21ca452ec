#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace breakerboard {

/// What a property configures: the `<scope>` of `hystrix.<scope>.<key>.<name>`.
enum class Scope : std::uint8_t { Command, ThreadPool, Collapser };

enum class PropertyType : std::uint8_t { Boolean, Count, Percent, Milliseconds, Minutes, Isolation, Text };

/// One Hystrix property. Whatever reads, checks, sends or shows a setting takes its facts from here.
struct Property {
    Scope scope;
    std::string_view name;
    PropertyType type;
    std::string_view defaultValue;
    std::int64_t minimum;
    std::int64_t maximum;
    bool dynamic;                 ///< A change applies without a restart.
    std::string_view streamField; ///< Where Java's stream shows it; empty if it does not.
    std::string_view help;
};

std::span<const Property> catalogue();

/// Null if there is no such property. Names are case-sensitive, as in Hystrix.
const Property* findProperty(Scope scope, std::string_view name);

} // namespace breakerboard
