#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/look/theme.h>
#include <breakerboard/widgets/sources/side_rows.h>

namespace breakerboard {
namespace {

SideRow headingRow(const QString& title) {
    SideRow row;
    row.title = title;
    return row;
}

SideRow applicationRow(const std::optional<std::string>& name, const Summary& summary, bool chosen) {
    SideRow row;
    row.kind = SideRow::Kind::Application;
    row.title = row.tip = name ? wording::plain(*name) : phrase("All");
    row.aside = wording::count(summary.circuits);
    if (name)
        row.mark = summary.health();
    row.colour = Theme::current().of(summary.health());
    row.chosen = chosen;
    row.application = name;
    return row;
}

SideRow sourceRow(const SourceStatus& source, Instant now) {
    SideRow row;
    row.kind = SideRow::Kind::Source;
    row.source = source.id;
    row.title = wording::shortAddress(source);
    row.colour = Theme::current().of(source);
    row.aside = wording::state(source.state);
    row.mark = source.state == SourceState::Failed ? Health::Broken : Health::Stale;
    if (source.state == SourceState::Live) {
        row.mark = source.warning.empty() ? Health::Well : Health::Strained;
        if (source.playback != Playback::None)
            row.aside = source.playback == Playback::Playing ? phrase("replay") : phrase("ended");
    }
    row.cause = wording::plain(source.problem ? source.problem->cause : source.warning);
    if (source.problem)
        row.cure = wording::plain(source.problem->cure);
    if (source.problem && source.retryAt)
        row.retry = phrase("retry in %1").arg(wording::age(*source.retryAt - now + 999ms));
    row.tip = wording::plain(source.address) + '\n' + wording::plain(source.application);
    if (!source.dialect.empty())
        row.tip += " · " + wording::plain(source.dialect);
    return row;
}

} // namespace

std::vector<SideRow> sideRows(const Snapshot& snapshot, const Summaries& summaries,
                              const std::optional<std::string>& chosen, const std::set<SourceId>& toggled) {
    if (summaries.byApplication.empty())
        return {};
    std::vector<SideRow> rows{headingRow(phrase("APPLICATIONS")), applicationRow({}, summaries.all, !chosen)};
    for (const auto& [name, summary] : summaries.byApplication)
        rows.push_back(applicationRow(name, summary, chosen == name));

    rows.push_back(headingRow(phrase("SOURCES")));
    const std::size_t first = rows.size();
    const bool fewTroubled = summaries.all.silent <= 2;
    for (const SourceStatus& source : snapshot.sources)
        if (!chosen || chosen == source.application) {
            rows.push_back(sourceRow(source, snapshot.time));
            rows.back().expanded = (fewTroubled && source.silent()) != toggled.contains(source.id);
        }
    std::stable_partition(rows.begin() + static_cast<std::ptrdiff_t>(first), rows.end(),
                          [](const SideRow& row) { return !row.cause.isEmpty(); });
    return rows;
}

} // namespace breakerboard
