#pragma once

#include <breakerboard/monitor/fleet/snapshot.h>

#include <QStringList>

// The sentences of the event log. The key is told beside them, so they do not repeat it.
namespace breakerboard::history::messages {

using Sources = std::span<const SourceStatus* const>;

/// The property, its former value and its new one.
using SettingChange = std::array<QString, 3>;

/// `seen` is null if no instance was seen to open.
QString opened(const CircuitEntry& circuit, const Opening* seen, Sources where);
QString closed(const CircuitEntry& circuit, Duration openFor);
QString saturated(const PoolEntry& pool, Sources where);
QString lost(const SourceStatus& source, bool wasWell);
QString back(const SourceStatus& source, Duration lostFor);
QString changed(const SettingChange& change, Sources where);

/// One for each property that both report, with different values.
std::vector<SettingChange> changesBetween(const wire::SettingValues& before, const wire::SettingValues& after);

} // namespace breakerboard::history::messages
