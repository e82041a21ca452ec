#include <breakerboard/core/config/config_entry.h>
#include <breakerboard/core/wire/json_writer.h>
#include <breakerboard/monitor/check/fix_line.h>

#include <fmt/core.h>

namespace breakerboard {
namespace {

/// JSON's quoting is also YAML's.
std::string yamlScalar(std::string_view text) {
    if (!text.empty() && text.find_first_of("[]{},#&*!|>'\"%@` ") != 0 && !text.ends_with(':') &&
        text.find(": ") == std::string_view::npos && text.find(" #") == std::string_view::npos)
        return std::string(text);
    std::string quoted;
    wire::JsonWriter(quoted).value(text);
    return quoted;
}

std::string propertiesKey(std::string_view name) {
    std::string key;
    for (const char symbol : name) {
        if (std::string_view(" :=\\").find(symbol) != std::string_view::npos)
            key += '\\';
        key += symbol;
    }
    return key;
}

} // namespace

std::string lineSetting(std::string_view name, std::string_view value, std::string_view file) {
    if (inLowerCase(file).ends_with(".properties"))
        return fmt::format("{}={}", propertiesKey(name), value);
    return fmt::format("{}: {}", yamlScalar(name), yamlScalar(value));
}

std::string lineRemoving(std::string_view name) {
    return fmt::format("# Remove {}", name);
}

} // namespace breakerboard
