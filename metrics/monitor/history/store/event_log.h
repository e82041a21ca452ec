#pragma once

#include <breakerboard/monitor/history/store/database.h>
#include <breakerboard/monitor/history/store/tiers.h>

namespace breakerboard::history {

/// An event, and what only the log can judge about it.
struct Happening {
    Event event;
    bool foundSo = false; ///< It was already so when first seen, and may be in the log from before a restart.
};

class EventLog {
public:
    explicit EventLog(Database& database) : database_(database) {}

    /// Trouble that returns within five minutes is counted in its earlier entry, and the recovery between goes.
    void note(const Happening& happening);
    void insert(const Event& event);
    void removeBefore(Second second);

    /// Newest first: those of the key and of its application's sources, or all.
    std::vector<Event> read(const std::optional<EntryKey>& key, TimeRange range, int most);

private:
    Database& database_;
};

} // namespace breakerboard::history
