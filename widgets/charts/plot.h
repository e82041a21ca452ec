#pragma once

#include <breakerboard/monitor/history/records.h>

#include <QColor>
#include <QString>

#include <functional>

namespace breakerboard {

/// What one chart shows.
struct Plot {
    struct Trace {
        QString name;
        QColor colour;
        std::function<Figure(const SeriesPoint&)> value;
    };

    /// A setting that the traces are measured against.
    struct Limit {
        QString name;
        double value;
        std::optional<WallTime> since; ///< When it was last changed. Before that it was another.
    };

    QString title;
    QString unit;
    bool stacked = false; ///< Areas on top of each other, in place of lines.
    std::vector<Trace> traces;
    std::vector<Limit> limits = {};
    double smallestTop = 1;
};

/// The charts of a key. `entry` supplies the limits, and is null if the key had no figures at the moment on show.
std::vector<Plot> plotsOf(Scope scope, const Entry* entry, const std::vector<Event>& events);

} // namespace breakerboard
