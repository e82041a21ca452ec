#pragma once

#include <breakerboard/monitor/history/store/dictionary.h>

// Whatever is not a number is stored as words, never as a place in a table that a later release may reorder.
// Words that a release does not know are passed over.
namespace breakerboard::history {

/// Group, pool, and the names of the caveats.
Words labelOf(const EntryName& name, wire::Caveats caveats);
void readLabel(const Words& label, EntryName& name, wire::Caveats& caveats);
std::optional<wire::Caveat> caveatNamed(std::string_view name);
std::optional<Reason> reasonNamed(std::string_view name);

/// State, dialect, playback, warning; then reason, cause and cure if there is a problem.
Words labelOf(const SourceStatus& source);
void readLabel(const Words& label, SourceStatus& source);

/// Name, value and hosts of each setting.
Words wordsOf(const wire::SettingValues& settings);
wire::SettingValues settingsFrom(const Words& words, Scope scope);

} // namespace breakerboard::history
