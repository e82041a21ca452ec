#include <breakerboard/monitor/fleet/merge.h>
#include <breakerboard/widgets/charts/plot.h>
#include <breakerboard/widgets/look/theme.h>

namespace breakerboard {
namespace {

using wire::Outcome;

Plot::Trace outcomeTrace(Outcome outcome, const QString& name = {}) {
    const auto& column = columnOf(outcome);
    return {name.isEmpty() ? QString(column.title).toLower() : name,
            Theme::current().of(column.tone, 1, Health::Well, Scope::Command),
            [outcome](const SeriesPoint& point) { return point.outcomeRates[outcome]; }};
}

/// One limit for each value that the instances have.
std::vector<Plot::Limit> limitsOf(const Entry* entry, std::string_view property, const QString& name,
                                  const std::vector<Event>& events) {
    if (!entry)
        return {};
    std::optional<WallTime> changed;
    for (const Event& event : events)
        if (event.kind == EventKind::SettingChanged && event.message.find(property) != std::string::npos)
            changed = std::max(changed, std::optional(event.lastTime));
    std::vector<Plot::Limit> limits;
    for (const wire::SettingValue& setting :
         visitEntry(*entry, [](const auto& typed) { return settingsOf(typed); }))
        if (const Figure value = numberIn(setting.value); setting.property->name == property && value)
            limits.push_back({name, *value, changed});
    return limits;
}

} // namespace

std::vector<Plot> plotsOf(Scope scope, const Entry* entry, const std::vector<Event>& events) {
    const Theme& theme = Theme::current();
    if (scope == Scope::Collapser)
        return {{"Calls per second", {}, true, {outcomeTrace(Outcome::Success, "gathered")}}};
    if (scope == Scope::ThreadPool)
        return {{"Threads",
                 {},
                 false,
                 {{"size", theme.dim, &SeriesPoint::size}, {"busy", theme.rejected, &SeriesPoint::active}}},
                {"Queue", {}, false, {{"waiting", theme.warning, &SeriesPoint::queued}}, {}, 4},
                {"Calls per second",
                 {},
                 true,
                 {outcomeTrace(Outcome::Success, "run"), outcomeTrace(Outcome::Rejected)}}};

    return {
        {"Calls per second",
         {},
         true,
         {outcomeTrace(Outcome::ShortCircuited), outcomeTrace(Outcome::Rejected), outcomeTrace(Outcome::Timeout),
          outcomeTrace(Outcome::Failure), outcomeTrace(Outcome::BadRequest), outcomeTrace(Outcome::Success)}},
        {"Error percentage",
         "%",
         false,
         {{"errors", theme.danger, &SeriesPoint::errorPercent}},
         limitsOf(entry, "circuitBreaker.errorThresholdPercentage", "opens at", events),
         100},
        {"Latency",
         " ms",
         false,
         {{"p50", theme.badRequest, &SeriesPoint::p50},
          {"p90", theme.accent, &SeriesPoint::p90},
          {"p99", theme.rejected, &SeriesPoint::p99}},
         limitsOf(entry, "execution.isolation.thread.timeoutInMilliseconds", "timeout", events)},
        {"Concurrency", {}, false, {{"calls at once", theme.accent, &SeriesPoint::concurrent}}, {}, 4},
    };
}

} // namespace breakerboard
