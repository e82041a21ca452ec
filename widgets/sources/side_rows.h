#pragma once

#include <breakerboard/monitor/fleet/summary.h>

#include <QColor>
#include <QString>

#include <set>

namespace breakerboard {

/// One row of the side bar.
struct SideRow {
    enum class Kind : std::uint8_t { Heading, Application, Source };

    Kind kind = Kind::Heading;
    QString title;
    QString aside; ///< At the right: a count, or a state.
    std::optional<Health> mark;
    QColor colour;
    QString cause;
    QString cure;
    QString retry;
    QString tip;
    bool expanded = false; ///< The cure is shown, and not just offered.
    bool chosen = false;
    std::optional<std::string> application; ///< Nothing for "All".
    SourceId source = 0;

    bool operator==(const SideRow&) const = default;
};

/// The applications, then the chosen application's sources with the troubled ones first.
/// `toggled` has the sources whose cure the user has opened or closed.
std::vector<SideRow> sideRows(const Snapshot& snapshot, const Summaries& summaries,
                              const std::optional<std::string>& chosen, const std::set<SourceId>& toggled);

} // namespace breakerboard
