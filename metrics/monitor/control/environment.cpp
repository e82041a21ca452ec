#include <breakerboard/monitor/control/environment.h>

#include <simdjson.h>

namespace breakerboard::control {
namespace {

namespace dom = simdjson::dom;

constexpr std::string_view pushedSource = "manager";

/// Boot 2 wraps each value in an object.
std::string textOfValue(dom::element value) {
    if (dom::element inner; value["value"].get(inner) == simdjson::SUCCESS)
        value = inner;
    return value.is_string() ? std::string(value.get_string().value()) : simdjson::minify(value);
}

// Sources come strongest first.
void addSource(Environment& environment, std::string_view source, dom::object properties) {
    for (const auto [name, value] : properties)
        if (source == pushedSource)
            environment.overrides.emplace(name, textOfValue(value));
        else if (SettingName::parse(name))
            environment.configured.emplace(
                name, ConfigEntry{std::string(name), textOfValue(value), std::string(source), 0});
}

} // namespace

std::optional<Environment> Environment::parse(std::string_view json) {
    dom::parser parser;
    dom::object listing;
    if (parser.parse(json.data(), json.size()).get(listing) != simdjson::SUCCESS)
        return std::nullopt;

    Environment environment;
    dom::object properties;
    if (dom::array sources; listing["propertySources"].get(sources) == simdjson::SUCCESS) {
        for (const dom::element source : sources)
            if (std::string_view name; source["name"].get(name) == simdjson::SUCCESS &&
                                       source["properties"].get(properties) == simdjson::SUCCESS)
                addSource(environment, name, properties);
        return environment;
    }
    if (!listing["profiles"].is_array())
        return std::nullopt;
    environment.boot1 = true;
    for (const auto [name, source] : listing)
        if (source.get(properties) == simdjson::SUCCESS)
            addSource(environment, name, properties);
    return environment;
}

std::optional<std::string> Environment::overrideOf(std::string_view name) const {
    const auto found = overrides.find(name);
    return found == overrides.end() ? std::nullopt : std::optional(found->second);
}

std::string Environment::resolve(const SettingName& name, bool withItsOverride) const {
    std::map<std::string, ConfigEntry, std::less<>> entries;
    const auto lookup = [&](std::string_view wanted) -> const ConfigEntry* {
        if (const auto pushed = overrideOf(wanted); pushed && (withItsOverride || wanted != name.full()))
            return &(entries[std::string(wanted)] = {std::string(wanted), *pushed, {}, 0});
        const auto found = configured.find(wanted);
        return found == configured.end() ? nullptr : &found->second;
    };
    return resolveSetting(name, std::nullopt, lookup).value.text;
}

std::optional<std::string> Environment::sourceOf(const std::string& name) const {
    if (overrides.contains(name))
        return std::string(pushedSource);
    const auto found = configured.find(name);
    return found == configured.end() ? std::nullopt : std::optional(found->second.file);
}

// Spring stores no override that equals what is configured already.
bool Environment::holds(const std::string& name, std::string_view value) const {
    std::optional<std::string> listed = overrideOf(name);
    if (const auto found = configured.find(name); !listed && found != configured.end())
        listed = found->second.value;
    return listed == value || listed == hiddenValue;
}

std::optional<Pairs> parsePairs(std::string_view json) {
    dom::parser parser;
    dom::object object;
    if (parser.parse(json.data(), json.size()).get(object) != simdjson::SUCCESS)
        return std::nullopt;
    Pairs pairs;
    for (const auto [name, value] : object)
        pairs.emplace(name, textOfValue(value));
    return pairs;
}

std::optional<std::string> parseOneValue(std::string_view json, const std::string& name) {
    for (const auto& [member, value] : parsePairs(json).value_or(Pairs()))
        if ((member == name || member == "property") && value != "null" && value != hiddenValue)
            return value;
    return std::nullopt;
}

} // namespace breakerboard::control
