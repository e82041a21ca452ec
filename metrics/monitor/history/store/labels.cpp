#include <breakerboard/core/wire/dialect.h>
#include <breakerboard/core/wire/scrape/scrape_decoder.h>
#include <breakerboard/monitor/history/store/labels.h>
#include <breakerboard/monitor/report/wording.h>

namespace breakerboard::history {
namespace {

constexpr auto lastCaveat = static_cast<wire::Caveat>(static_cast<int>(wire::Caveat::Count) - 1);

constexpr std::string_view finderName = "finder"; // In place of a playback, which none has.

std::string_view playbackName(Playback playback) {
    return playback == Playback::None ? "" : playback == Playback::Playing ? "playing" : "ended";
}

constexpr auto usualName = [](auto value) { return wording::name(value); };

/// The value up to `last` that has this name.
template <class Enum>
std::optional<Enum> lookUp(std::string_view word, Enum last, auto name) {
    for (int value = 0; value <= static_cast<int>(last); ++value)
        if (name(static_cast<Enum>(value)) == word)
            return static_cast<Enum>(value);
    return std::nullopt;
}

/// The name that lasts as long as the program does.
std::string_view lastingDialectName(std::string_view word) {
    if (const auto* scraped = std::ranges::find(wire::scrapeDialects, word); scraped != wire::scrapeDialects.end())
        return *scraped;
    const auto ofEmitter = [](wire::Emitter emitter) { return wire::Dialect{.emitter = emitter}.name(); };
    const auto ofAggregator = [](wire::Aggregator each) { return wire::Dialect{.aggregator = each}.name(); };
    if (const auto emitter = lookUp(word, wire::Emitter::Vertx, ofEmitter))
        return ofEmitter(*emitter);
    const auto aggregator = lookUp(word, wire::Aggregator::Turbine2, ofAggregator);
    return aggregator ? ofAggregator(*aggregator) : "";
}

std::string wordAt(const Words& words, std::size_t index) {
    return index < words.size() ? words[index] : "";
}

} // namespace

Words labelOf(const EntryName& name, wire::Caveats caveats) {
    Words label{name.group, name.pool};
    for (const wording::Note& note : wording::notes(caveats))
        label.emplace_back(wording::name(note.caveat));
    return label;
}

void readLabel(const Words& label, EntryName& name, wire::Caveats& caveats) {
    name.group = wordAt(label, 0);
    name.pool = wordAt(label, 1);
    for (std::size_t index = 2; index < label.size(); ++index)
        if (const auto caveat = caveatNamed(label[index]))
            caveats.set(*caveat);
}

std::optional<wire::Caveat> caveatNamed(std::string_view name) {
    return lookUp(name, lastCaveat, usualName);
}

std::optional<Reason> reasonNamed(std::string_view name) {
    return lookUp(name, Reason::Unreadable, usualName);
}

Words labelOf(const SourceStatus& source) {
    Words label{std::string(wording::name(source.state)), std::string(source.dialect),
                std::string(source.finder ? finderName : playbackName(source.playback)), source.warning};
    if (const auto& problem = source.problem)
        label.insert(label.end(), {std::string(wording::name(problem->reason)), problem->cause, problem->cure});
    return label;
}

void readLabel(const Words& label, SourceStatus& source) {
    source.state = lookUp(wordAt(label, 0), SourceState::Failed, usualName).value_or(SourceState::Connecting);
    source.dialect = lastingDialectName(wordAt(label, 1));
    source.playback = lookUp(wordAt(label, 2), Playback::Ended, playbackName).value_or(Playback::None);
    source.finder = wordAt(label, 2) == finderName;
    source.warning = wordAt(label, 3);
    if (const auto reason = reasonNamed(wordAt(label, 4)))
        source.problem = {*reason, wordAt(label, 5), wordAt(label, 6)};
}

Words wordsOf(const wire::SettingValues& settings) {
    Words words;
    for (const auto& [property, value, hosts] : settings)
        words.insert(words.end(), {std::string(property->name), value, std::to_string(hosts)});
    return words;
}

wire::SettingValues settingsFrom(const Words& words, Scope scope) {
    wire::SettingValues settings;
    for (std::size_t index = 0; index + 2 < words.size(); index += 3)
        for (const Scope owner : {scope, Scope::Client}) // A command also has the settings of its client.
            if (const Property* property = findProperty(owner, words[index]))
                settings.push_back(
                    {property, words[index + 1], QByteArray::fromStdString(words[index + 2]).toUShort()});
    std::stable_sort(settings.begin(), settings.end(),
                     [](const auto& left, const auto& right) { return left.property < right.property; });
    return settings;
}

} // namespace breakerboard::history
