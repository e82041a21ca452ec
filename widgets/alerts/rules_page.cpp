#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/alerts/rule_dialog.h>
#include <breakerboard/widgets/alerts/rules_page.h>
#include <breakerboard/widgets/look/form.h>

#include <QPushButton>

namespace breakerboard {
namespace {

QString whenItFires(const Rule& rule) {
    const QString threshold = QString::number(rule.threshold) + traitsOf(rule.condition).unit;
    const QString calls = ", from " + wording::count(rule.minimumCalls) + " calls a minute";
    switch (rule.condition) {
    case Condition::Open: return "open on any instance";
    case Condition::Saturated: return threshold + " of threads busy, or any rejection";
    case Condition::Silent: return "a source gives no data";
    case Condition::Failing: return threshold + " failing" + calls;
    case Condition::Slow: break;
    }
    return "p99 of " + threshold + calls;
}

QString reachOfRule(const Rule& rule) {
    const QString keys = rule.keys.matchesAll() ? "all" : rule.keys.text();
    return rule.applications.matchesAll() ? keys : keys + " in " + rule.applications.text();
}

} // namespace

RulesPage::RulesPage(AlertActions& alertActions)
    : AlertPage(alertActions,
                {{"Rule", {}, 190, true},
                 {"Fires at", {}, 290, true},
                 {"Applies to", {}, 0, true},
                 {"Hold", "How long it must last before the alert fires.", 76, false},
                 {"State", {}, 76, false}},
                "There are no rules, so no alert can fire.",
                "For each condition, the first rule that matches a key is the one that judges it.") {
    QPushButton* editButton = addButton("&Edit…", [this] { edit(rule()); });
    needingChoice_ = {
        editButton,
        addMuteButton("&Mute",
                      [this] {
                          return Mute{rule().name, {}, {}};
                      }),
        addButton(
            "Move &up",
            [this] { actions.change([name = rule().name](AlertSettings& settings) { settings.moveUp(name); }); }),
        addButton("Remo&ve", [this] { remove(); })};
    addGap();
    addButton("&Add a rule…", [this] { edit({}); });
    pressOnActivation(editButton);
}

void RulesPage::edit(const std::optional<Rule>& original) {
    (new RuleDialog(original, status().rules, actions, this))->open();
}

void RulesPage::remove() {
    confirmRemoval(*this, "Remove the rule “" + rule().name + "”?", [this, name = rule().name] {
        actions.change([name](AlertSettings& settings) { settings.removeRule(name); });
    });
}

Cell RulesPage::cell(const AlertStatus& status, std::size_t row, std::size_t column) const {
    const Theme& theme = Theme::current();
    const Rule& each = status.rules.at(row);
    const bool muted = std::any_of(status.mutes.begin(), status.mutes.end(), [&](const Mute& mute) {
        return mute.hasTargetOf({}) || mute.hasTargetOf({each.name, {}, {}});
    });
    if (column == 4 && each.enabled)
        return {muted ? "muted" : "on", muted ? theme.warning : theme.good};
    const std::array texts{each.name, whenItFires(each), reachOfRule(each),
                           each.hold > 0s ? wording::age(each.hold) : "none", QString("off")};
    return {texts.at(column), each.enabled ? theme.text : theme.faint, {}, texts.at(column)};
}

QString RulesPage::identity(const AlertStatus& status, std::size_t row) const {
    return status.rules.at(row).name;
}

void RulesPage::choiceChanged() {
    for (QPushButton* button : needingChoice_)
        button->setEnabled(chosen().has_value());
}

} // namespace breakerboard
