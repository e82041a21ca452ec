#include <breakerboard/monitor/history/recording/event_messages.h>
#include <breakerboard/monitor/report/wording.h>

#include <map>

namespace breakerboard::history::messages {
namespace {

QString listOf(Sources sources) {
    QStringList names;
    for (const SourceStatus* source : sources)
        names << wording::shortAddress(*source);
    return wording::listed(names);
}

QString causeOf(const Opening& opening) {
    if (!(*opening.errors > 0 && *opening.judged > 0))
        return {};
    const QString cause =
        QStringLiteral(": %1 of %2 (%3) ended in an error")
            .arg(wording::count(opening.errors), wording::counted(std::llround(*opening.judged), "call"),
                 wording::percent(percentage(opening.errors, opening.judged)));
    return cause + wording::mostly(opening.failures, opening.timeouts, opening.rejections);
}

/// Behind Turbine one source may have several values.
std::map<const Property*, QStringList> valuesOf(const wire::SettingValues& settings) {
    std::map<const Property*, QStringList> values;
    for (const wire::SettingValue& setting : settings)
        values[setting.property] << wording::plain(setting.value);
    for (auto& [property, each] : values)
        each.sort();
    return values;
}

} // namespace

QString opened(const CircuitEntry& circuit, const Opening* seen, Sources where) {
    const bool forced = circuit.figures->states[wire::CircuitState::ForcedOpen] > 0;
    if (!seen)
        return QStringLiteral("The circuit was already %1 on %2 when first seen.")
            .arg(forced ? "forced open" : "open", listOf(where));
    return forced ? QStringLiteral("The circuit was forced open on %1.").arg(listOf(where))
                  : QStringLiteral("The circuit opened on %1%2.").arg(listOf(where), causeOf(*seen));
}

QString closed(const CircuitEntry& circuit, Duration openFor) {
    const bool forced = circuit.figures->states[wire::CircuitState::ForcedClosed] > 0;
    const bool someStale = std::any_of(circuit.instances.begin(), circuit.instances.end(),
                                       [](const auto& instance) { return instance.stale; });
    return QStringLiteral("The circuit %1 after %2.")
        .arg(someStale ? "is open on no instance that still reports,"
             : forced  ? "was forced closed"
                       : "closed",
             wording::age(openFor));
}

QString saturated(const PoolEntry& pool, Sources where) {
    const Figure rejected = pool.figures->rejected;
    return QStringLiteral("The pool is saturated on %1: %2.")
        .arg(listOf(where), *rejected > 0 ? "it rejected " + wording::counted(std::llround(*rejected), "call")
                                          : "every thread is busy");
}

QString lost(const SourceStatus& source, bool wasWell) {
    return QString(wasWell ? "%1 was lost. %2" : "%1 gives no figures. %2")
        .arg(wording::shortAddress(source), source.problem ? wording::plain(source.problem->cause) : "")
        .trimmed();
}

QString back(const SourceStatus& source, Duration lostFor) {
    return QStringLiteral("%1 is back after %2.").arg(wording::shortAddress(source), wording::age(lostFor));
}

QStringList settingChanges(const wire::SettingValues& before, const wire::SettingValues& after,
                           const SourceStatus& source) {
    const auto old = valuesOf(before);
    QStringList changes;
    for (const auto& [property, values] : valuesOf(after))
        if (const auto found = old.find(property); found != old.end() && found->second != values)
            changes << QStringLiteral("%1 changed from %2 to %3 on %4.")
                           .arg(wording::plain(property->name), found->second.join(" and "), values.join(" and "),
                                wording::shortAddress(source));
    return changes;
}

} // namespace breakerboard::history::messages
