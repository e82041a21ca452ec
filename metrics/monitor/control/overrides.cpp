#include <breakerboard/monitor/control/overrides.h>

#include <map>

namespace breakerboard::control {

std::vector<Override> overridesIn(AuditLog& log) {
    using Standing = Override::Standing;
    std::map<std::pair<std::string, std::string>, Override> active;
    for (const Change& change : log.unreleased())
        for (const Outcome& outcome : change.outcomes)
            for (const Edit& edit : outcome.edits) {
                const auto name = SettingName::parse(edit.name);
                const std::pair where(edit.name, outcome.place.id());
                if (!name)
                    continue;
                const auto earlier = active.find(where);
                const bool stacked = earlier != active.end() && edit.earlierOverride == earlier->second.value;
                if (edit.way == Edit::Way::WriteBack && !outcome.succeeded() && stacked)
                    continue;
                const auto beneath = stacked ? earlier->second.beneath : edit.before;
                const bool writtenBack =
                    edit.way == Edit::Way::WriteBack || (change.undoes && edit.value == beneath);
                active.insert_or_assign(where,
                                        Override{outcome.place, *name, edit.value.value_or(""), beneath, change.id,
                                                 change.time, change.who, outcome.result,
                                                 writtenBack ? Standing::WrittenBack : Standing::Unconfirmed});
            }
    std::vector<Override> overrides;
    overrides.reserve(active.size());
    for (auto& each : active)
        overrides.push_back(std::move(each.second));
    return overrides;
}

void dismiss(std::span<const Override> overrides, AuditLog& log, WallTime now) {
    std::map<std::string, Outcome> byUrl;
    for (const Override& pushed : overrides)
        byUrl.try_emplace(pushed.place.url, Outcome{pushed.place, {}, Result::Accepted, {}})
            .first->second.edits.push_back({pushed.name.full(), Edit::Way::Dismiss, {}, pushed.value, {}, true});
    std::vector<const Outcome*> outcomes;
    outcomes.reserve(byUrl.size());
    for (const auto& each : byUrl)
        outcomes.push_back(&each.second);
    if (Change change{0, now, {}, {}, {}}; !outcomes.empty())
        log.announce(change, outcomes);
}

} // namespace breakerboard::control
