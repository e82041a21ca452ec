#pragma once

namespace breakerboard {

class Clock;
class MainWindow;
class SourceList;

/// Answers the window's requests to add, edit, restart and remove sources.
void editSourcesIn(MainWindow& window, SourceList& sources, const Clock& clock);

} // namespace breakerboard
