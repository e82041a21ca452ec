#include <breakerboard/core/config/precedence.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace breakerboard {
namespace {

constexpr std::array<std::string_view, 3> scopePrefixes{"hystrix.command", "hystrix.threadpool",
                                                        "hystrix.collapser"};

std::string_view prefixOf(const Property& property) {
    return scopePrefixes.at(static_cast<std::size_t>(property.scope));
}

bool hasDefaultLevel(const Property& property) {
    return property.name != "threadPoolKeyOverride";
}

std::optional<ResolvedSetting> configuredAt(SettingLevel level, const SettingName& name,
                                            const ConfigLookup& lookup) {
    const ConfigEntry* entry = lookup(name.full());
    if (!entry)
        return std::nullopt;
    try {
        return ResolvedSetting{parseValue(*name.property, entry->value), level, entry};
    } catch (const ConfigError&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<SettingName> SettingName::parse(std::string_view fullName) {
    for (const Property& property : catalogue()) {
        const std::string_view prefix = prefixOf(property);
        const std::size_t around = prefix.size() + property.name.size();
        if (fullName.size() < around + 3 || !fullName.ends_with(property.name) || !fullName.starts_with(prefix))
            continue;
        const std::string_view dotted = fullName.substr(prefix.size(), fullName.size() - around);
        const std::string_view key = dotted.substr(1, dotted.size() - 2);
        if (dotted.front() == '.' && dotted.back() == '.' && (key != defaultKey || hasDefaultLevel(property)))
            return SettingName{&property, std::string(key)};
    }
    return std::nullopt;
}

std::string SettingName::full() const {
    return fmt::format("{}.{}.{}", prefixOf(*property), key, property->name);
}

bool looksLikeSetting(std::string_view fullName) {
    const std::string lower = inLowerCase(fullName);
    return std::any_of(scopePrefixes.begin(), scopePrefixes.end(),
                       [&](std::string_view prefix) { return lower.starts_with(prefix); });
}

PropertyValue parseEntry(const Property& property, const ConfigEntry& entry) {
    try {
        return parseValue(property, entry.value);
    } catch (const ConfigError& error) {
        throw ConfigError(entry.name + ' ' + error.reason(), entry.file, entry.line);
    }
}

ResolvedSetting resolveSetting(const SettingName& name, const std::optional<PropertyValue>& inCode,
                               const ConfigLookup& lookup) {
    const Property& property = *name.property;
    if (name.key != defaultKey)
        if (auto found = configuredAt(SettingLevel::ConfiguredKey, name, lookup))
            return *found;
    if (inCode)
        return {*inCode, SettingLevel::Code, nullptr};
    if (hasDefaultLevel(property))
        if (auto found =
                configuredAt(SettingLevel::ConfiguredDefault, {&property, std::string(defaultKey)}, lookup))
            return *found;
    return {parseValue(property, property.defaultValue), SettingLevel::BuiltIn, nullptr};
}

} // namespace breakerboard
