#include <breakerboard/service/settings/live_settings.h>
#include <breakerboard/service/threads/pause.h>

#include <fmt/core.h>
#include <simdjson.h>

#include <utility>

namespace breakerboard {
namespace {

ConfigLookup lookupIn(const LiveSettings::Layers& layers) {
    return [&layers](std::string_view name) { return layers.find(name); };
}

/// Says why, if going from `before` to `after` asks for a change that a key in use cannot follow.
std::optional<std::string> needsRestart(const KeySettings& settings, const std::vector<SettingInForce>& before,
                                        const std::vector<SettingInForce>& after) {
    for (std::size_t index = 0; index < after.size(); ++index) {
        const auto& [property, value] = after[index];
        if (!property->dynamic && value != before[index].value && value.text != settings.text(property->name))
            return fmt::format("{} cannot change while {} is in use: it stays {} until a restart",
                               SettingName{property, settings.key()}.full(), settings.key(),
                               settings.text(property->name));
    }
    return std::nullopt;
}

} // namespace

void requireValidKey(const std::string& key) {
    if (key.empty() || !simdjson::validate_utf8(key))
        throw ConfigError("a key must be UTF-8, and not empty");
}

const ConfigEntry* LiveSettings::Layers::find(std::string_view name) const {
    const auto found = overrides.find(name);
    return found == overrides.end() ? files->find(name) : &found->second;
}

void LiveSettings::load(const std::filesystem::path& file) {
    add(std::filesystem::absolute(file), std::nullopt);
}

void LiveSettings::loadText(const std::string& name, std::string text) {
    add(name, std::move(text));
}

void LiveSettings::watch(const std::filesystem::path& file, Duration interval) {
    load(file);
    const std::scoped_lock lock(mutex_);
    if (!watcher_.joinable())
        watcher_ = std::jthread([this, interval](const std::stop_token& stop) {
            for (SpringFiles::Stamp seen; pauseFor(interval, stop);)
                pollFiles(seen);
        });
}

void LiveSettings::reload() {
    const std::scoped_lock lock(mutex_);
    read(files_, profiles_);
}

void LiveSettings::activate(std::vector<std::string> profiles) {
    const std::scoped_lock lock(mutex_);
    read(files_, std::move(profiles));
}

void LiveSettings::set(const std::string& name, const std::string& value) {
    const auto setting = SettingName::parse(name);
    if (!setting)
        throw ConfigError(name + " is not a Hystrix property");
    const ConfigEntry entry{name, value, {}, 0};
    parseEntry(*setting->property, entry);

    const std::scoped_lock lock(mutex_);
    Layers next = layers_;
    next.overrides[name] = entry;
    change(std::move(next), FixedChange::Refuse);
}

std::optional<std::string> LiveSettings::unset(const std::string& name) {
    const std::scoped_lock lock(mutex_);
    Layers next = layers_;
    const auto removed = next.overrides.extract(name);
    if (!removed)
        return std::nullopt;
    change(std::move(next), FixedChange::Warn);
    return removed.mapped().value;
}

Configuration::Entries LiveSettings::unsetAll() {
    const std::scoped_lock lock(mutex_);
    Configuration::Entries removed = layers_.overrides;
    change({{}, layers_.files}, FixedChange::Warn);
    return removed;
}

std::optional<std::string> LiveSettings::find(std::string_view name) const {
    const std::scoped_lock lock(mutex_);
    const ConfigEntry* entry = layers_.find(name);
    return entry ? std::optional(entry->value) : std::nullopt;
}

LiveSettings::Layers LiveSettings::layers() const {
    const std::scoped_lock lock(mutex_);
    return layers_;
}

void LiveSettings::onWarning(std::function<void(const std::string&)> listener) {
    const std::scoped_lock lock(mutex_);
    onWarning_ = std::move(listener);
}

KeySettings& LiveSettings::declare(Scope scope, const std::string& key, const Properties& inCode) {
    const std::scoped_lock lock(mutex_);
    check(scope, key, inCode);
    const auto [place, isNew] = keys_.try_emplace({scope, key}, scope, key);
    KeySettings& settings = place->second;
    if (auto allInCode = settings.withCode(inCode); isNew || allInCode != settings.inCode_) {
        settings.inCode_ = std::move(allInCode);
        settings.apply(settings.resolve(settings.inCode_, lookupIn(layers_)));
    }
    return settings;
}

void LiveSettings::check(Scope scope, const std::string& key, const Properties& inCode) const {
    requireValidKey(key);
    const std::scoped_lock lock(mutex_);
    const auto found = keys_.find({scope, key});
    if (found == keys_.end()) {
        KeySettings(scope, key).withCode(inCode);
        return;
    }
    const KeySettings& settings = found->second;
    if (const auto allInCode = settings.withCode(inCode); allInCode != settings.inCode_)
        if (const auto why = needsRestart(settings, settings.resolve(settings.inCode_, lookupIn(layers_)),
                                          settings.resolve(allInCode, lookupIn(layers_))))
            throw ConfigError(*why);
}

void LiveSettings::subscribe(KeySettings& settings, std::function<void()> onChange) {
    const std::scoped_lock lock(mutex_);
    settings.onChange_ = std::move(onChange);
    settings.onChange_();
}

void LiveSettings::add(const std::filesystem::path& file, std::optional<std::string> text) {
    const std::scoped_lock lock(mutex_);
    SpringFiles files = files_;
    files.add(file, std::move(text));
    read(std::move(files), profiles_);
}

void LiveSettings::read(SpringFiles files, std::vector<std::string> profiles) {
    SpringFiles::Stamp stamp;
    adopt(files.read(profiles, stamp));
    files_ = std::move(files);
    profiles_ = std::move(profiles);
    stampRead_ = std::move(stamp);
}

void LiveSettings::adopt(Configuration files) {
    auto configuration = std::make_shared<const Configuration>(std::move(files));
    std::vector<std::string> ignored;
    for (const auto& [name, entry] : configuration->entries()) {
        if (!looksLikeSetting(name))
            continue;
        if (const auto setting = SettingName::parse(name))
            parseEntry(*setting->property, entry);
        else if (!entry.value.empty() && !layers_.files->find(name))
            ignored.emplace_back(
                ConfigError(name + " is not a Hystrix property, so it does nothing", entry.file, entry.line)
                    .what());
    }
    for (const std::string& message : ignored)
        warn(message);
    change({layers_.overrides, std::move(configuration)}, FixedChange::Warn);
}

void LiveSettings::change(Layers next, FixedChange fixedChange) {
    std::vector<std::pair<KeySettings*, std::vector<SettingInForce>>> changes;
    for (auto& [name, settings] : keys_) {
        auto values = settings.resolve(settings.inCode_, lookupIn(next));
        if (values == settings.inForce())
            continue;
        if (const auto why =
                needsRestart(settings, settings.resolve(settings.inCode_, lookupIn(layers_)), values)) {
            if (fixedChange == FixedChange::Refuse)
                throw ConfigError(*why);
            warn(*why);
        }
        changes.emplace_back(&settings, std::move(values));
    }
    layers_ = std::move(next);
    for (const auto& [settings, values] : changes)
        settings->apply(values);
}

void LiveSettings::pollFiles(SpringFiles::Stamp& seen) {
    const std::scoped_lock lock(mutex_);
    const auto stamp = SpringFiles::renewed(stampRead_);
    // A file that is being written may be empty or cut short, so it must hold still for one interval.
    if (std::exchange(seen, stamp) != stamp || stamp == stampRead_)
        return;
    try {
        stampRead_.clear();
        adopt(files_.read(profiles_, stampRead_));
    } catch (const ConfigError& error) {
        warn(fmt::format("{}; the earlier settings stay in force", error.what()));
    }
}

void LiveSettings::warn(const std::string& message) const {
    if (onWarning_)
        onWarning_(message);
    else // Not fmt::print, which throws if standard error is closed.
        std::fputs(fmt::format("breakerboard: {}\n", message).c_str(), stderr);
}

} // namespace breakerboard
