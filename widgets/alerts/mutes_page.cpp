#include <breakerboard/monitor/alerts/alert_wording.h>
#include <breakerboard/widgets/alerts/mutes_page.h>

#include <QPushButton>

namespace breakerboard {

MutesPage::MutesPage(AlertActions& alertActions)
    : AlertPage(alertActions, {{"Muted", {}, 0, true}, {"Until", {}, 230, true}, {"Holding back", {}, 120, false}},
                "Nothing is muted.", "An alert that is still firing when its mute ends is told then.") {
    unmute_ = addButton("&Unmute", [this] {
        actions.change([mute = status().mutes.at(*chosen())](AlertSettings& settings) { settings.unmute(mute); });
    });
    addGap();
}

Cell MutesPage::cell(const AlertStatus& status, std::size_t row, std::size_t column) const {
    const Theme& theme = Theme::current();
    const Mute& mute = status.mutes.at(row);
    if (column == 0) {
        QStringList parts;
        if (!mute.rule.isEmpty())
            parts << "The rule “" + mute.rule + "”";
        if (mute.subject)
            parts << wording::subject(*mute.subject);
        return {parts.isEmpty() ? "Everything" : parts.join(" for "), theme.text};
    }
    if (column == 1 && !mute.until)
        return {"it is unmuted", theme.warning};
    if (column == 1)
        return {wording::timeOfDay(*mute.until, status.time) + ", in " + wording::age(*mute.until - status.time),
                theme.text};
    const auto held = std::count_if(status.firing.begin(), status.firing.end(),
                                    [&](const Alert& alert) { return mute.covers(alert.rule, alert.subject); });
    return {wording::counted(held, "alert"), held > 0 ? theme.text : theme.faint};
}

QString MutesPage::identity(const AlertStatus& status, std::size_t row) const {
    const Mute& mute = status.mutes.at(row);
    return mute.rule + '\n' + (mute.subject ? identityOf(*mute.subject) : QString());
}

void MutesPage::choiceChanged() {
    unmute_->setEnabled(chosen().has_value());
}

} // namespace breakerboard
