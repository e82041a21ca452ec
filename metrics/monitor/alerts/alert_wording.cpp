#include <breakerboard/monitor/alerts/alert_wording.h>
#include <breakerboard/monitor/report/wording.h>

#include <QDateTime>

namespace breakerboard::wording {
namespace {

std::string shortKey(const Subject& about) {
    if (about.kind != Subject::Kind::Source)
        return about.key;
    SourceStatus source;
    source.address = about.key;
    return shortAddress(source).toStdString();
}

QString evidenceOf(const wire::CommandSample& figures, Condition condition) {
    if (condition == Condition::Slow)
        return "p99 " + latency(figures.latency, figures.latency.percentiles[wire::Rank::P99]) + " ms";
    QStringList parts;
    if (condition == Condition::Open)
        parts << state(figures);
    if (figures.failingPercent())
        parts << percent(figures.failingPercent()) + " failing at " + rate(figures.rate);
    return parts.join(", ");
}

QString evidenceOf(const wire::PoolSample& figures) {
    return QStringLiteral("%1 of %2 threads busy, %3 rejected")
        .arg(count(figures.active), count(figures.size), count(figures.rejected));
}

} // namespace

QString subject(const Subject& about, Quote quote) {
    constexpr std::array prefixes{"", "pool ", "source "};
    QString name = prefixes.at(static_cast<std::size_t>(about.kind)) + quote(shortKey(about));
    if (about.application == "default")
        return name;
    return name + (about.kind == Subject::Kind::Source ? " of " : " in ") + quote(about.application);
}

QString shortName(const Subject& about) {
    return plain(shortKey(about));
}

QString evidence(const Alert& alert) {
    QString figures = plain(alert.cause);
    if (alert.subject.kind == Subject::Kind::Circuit)
        figures = evidenceOf(*static_cast<const CircuitEntry&>(*alert.entry).figures, alert.condition);
    else if (alert.subject.kind == Subject::Kind::Pool)
        figures = evidenceOf(*static_cast<const PoolEntry&>(*alert.entry).figures);
    if (alert.phase == Alert::Phase::Calming)
        return "recovering";
    return alert.phase == Alert::Phase::NoData ? "no data; last seen: " + figures : figures;
}

QString headline(const Alert& alert, News news, Quote quote) {
    QString name = subject(alert.subject, quote);
    if (alert.subject.kind != Subject::Kind::Circuit)
        name[0] = name[0].toUpper();
    if (news == News::Firing)
        return name + " is " + traitsOf(alert.condition).adjective;
    return name + (news == News::Recovered ? " has recovered" : " is no longer watched");
}

QString title(const Notice& notice, Quote quote) {
    if (notice.news == News::Test)
        return "A test from Breakerboard";
    if (notice.alerts.size() == 1)
        return headline(notice.alerts.front(), notice.news, quote);
    const char* end = notice.news == News::Recovered ? "recovered" : "no longer watched";
    std::vector<std::tuple<Subject::Kind, QString, int>> tallies;
    for (const Alert& alert : notice.alerts) {
        const QString word = notice.news == News::Firing ? traitsOf(alert.condition).adjective : end;
        const auto found = std::find_if(tallies.begin(), tallies.end(), [&](const auto& tally) {
            return std::get<0>(tally) == alert.subject.kind && std::get<1>(tally) == word;
        });
        ++std::get<2>(found == tallies.end() ? tallies.emplace_back(alert.subject.kind, word, 0) : *found);
    }
    QStringList parts;
    for (const auto& [kind, word, number] : tallies)
        parts << counted(number, subjectKindNames.at(static_cast<std::size_t>(kind))) + ' ' + word;
    return parts.join(", ");
}

QStringList lines(const Notice& notice, std::size_t most, Quote quote) {
    if (notice.news == News::Test)
        return {"Alerts will arrive here. Nothing is wrong."};
    QStringList found;
    for (std::size_t index = 0; index < std::min(most, notice.alerts.size()); ++index) {
        const Alert& alert = notice.alerts[index];
        const QString detail = notice.news == News::Firing
                                   ? evidence(alert)
                                   : QStringLiteral("was %1, began %2 ago")
                                         .arg(traitsOf(alert.condition).adjective, age(notice.time - alert.since));
        found << (notice.alerts.size() == 1 ? detail : subject(alert.subject, quote) + ": " + detail);
    }
    if (notice.alerts.size() > most)
        found << "and " + count(static_cast<double>(notice.alerts.size() - most)) + " more";
    return found;
}

Event eventOf(const Notice& notice) {
    Event event;
    event.time = event.lastTime = notice.time;
    event.message = (title(notice) + " – " + lines(notice, 3).join("; ")).toStdString();
    const Subject& first = notice.alerts.at(0).subject;
    if (std::all_of(notice.alerts.begin(), notice.alerts.end(),
                    [&](const Alert& alert) { return alert.subject.application == first.application; }))
        event.application = first.application;
    if (notice.alerts.size() == 1) {
        (first.entry() ? event.key : event.address) = first.key;
        event.scope = first.entry().value_or(EntryKey()).scope;
    }
    return event;
}

QString withoutMarkup(QString text) {
    return text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
}

QString timestamp(WallTime time) {
    return localTime(time).toUTC().toString(Qt::ISODateWithMs);
}

} // namespace breakerboard::wording
