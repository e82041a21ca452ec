#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/alerts/destination_dialog.h>
#include <breakerboard/widgets/alerts/destinations_page.h>
#include <breakerboard/widgets/look/form.h>

#include <QPushButton>

namespace breakerboard {

DestinationsPage::DestinationsPage(AlertActions& alertActions)
    : AlertPage(alertActions, {{"Destination", {}, 300, true}, {"State", {}, 0, true}}, {},
                "Alerts from the demo and from recordings stay on this desktop.") {
    test_ = addButton("Send a &test", [this] { sendTest(actions, destination(), *result); });
    remove_ = addButton("Remo&ve", [this] {
        confirmRemoval(*this, "Stop sending alerts to " + destination()->name() + "?\nIts address is forgotten.",
                       [this, removed = *destination()] { actions.remove(removed); });
    });
    addGap();
    addButton("&Add a destination…", [this] { (new DestinationDialog(actions, this))->open(); });
}

std::optional<Destination> DestinationsPage::destination() const {
    if (chosen().value_or(0) == 0)
        return std::nullopt;
    return status().deliveries.at(*chosen() - 1).destination;
}

Cell DestinationsPage::cell(const AlertStatus& status, std::size_t row, std::size_t column) const {
    const Theme& theme = Theme::current();
    if (row == 0)
        return column == 0 ? Cell{"This desktop", theme.text}
                           : Cell{"Notices and the tray icon, where it has them", theme.dim, Health::Stale};
    const DeliveryStatus& delivery = status.deliveries.at(row - 1);
    if (column == 0)
        return {delivery.destination.name(), theme.text};
    if (!delivery.failure.isEmpty())
        return {delivery.failure + (delivery.retrying ? " Trying again." : ""), theme.danger, Health::Broken,
                delivery.failure};
    if (delivery.delivered)
        return {"Last delivery at " + wording::timeOfDay(*delivery.delivered, status.time), theme.good,
                Health::Well};
    return {"No alert has been sent yet", theme.dim, Health::Stale};
}

QString DestinationsPage::identity(const AlertStatus& status, std::size_t row) const {
    if (row == 0)
        return {};
    const Destination& each = status.deliveries.at(row - 1).destination;
    return each.address + each.keychainKey;
}

void DestinationsPage::choiceChanged() {
    test_->setEnabled(chosen().has_value());
    remove_->setEnabled(destination().has_value());
}

} // namespace breakerboard
