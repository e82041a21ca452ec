#include <breakerboard/core/config/config_entry.h>
#include <breakerboard/core/wire/json_writer.h>
#include <breakerboard/monitor/check/fix_line.h>

#include <QRegularExpression>

#include <fmt/core.h>

namespace breakerboard {
namespace {

/// JSON's quoting is also YAML's.
std::string yamlScalar(std::string_view text) {
    static const QRegularExpression unsafe(R"(\A(?:[][{},#&*!|>'"%@` ]|[-?](?: |\z)|\z)|: | #|[: ]\z|[[:cntrl:]])");
    if (!QString::fromUtf8(text.data(), std::ssize(text)).contains(unsafe))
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
