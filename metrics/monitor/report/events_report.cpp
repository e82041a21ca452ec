#include <breakerboard/monitor/report/events_report.h>
#include <breakerboard/monitor/report/json_document.h>
#include <breakerboard/monitor/report/text_table.h>
#include <breakerboard/monitor/report/wording.h>

#include <QDateTime>

namespace breakerboard {
namespace {

std::string messageWithCount(const Event& event) {
    if (event.count == 1)
        return event.message;
    return event.message + QStringLiteral(" It happened %1 times in %2.")
                               .arg(wording::count(event.count), wording::age(event.lastTime - event.time))
                               .toStdString();
}

} // namespace

QString localTime(WallTime time) {
    return wording::localTime(time).toString(Qt::ISODate);
}

std::string toJson(std::span<const Event> events) {
    return jsonObject([&](wire::JsonWriter& json) {
        json.key("events").array([&] {
            for (const Event& event : events)
                json.object([&] {
                    json.field("time", event.time.time_since_epoch().count());
                    json.field("kind", nameOf(event.kind));
                    writeTextOrNull(json, "application", event.application);
                    writeTextOrNull(json, "key", event.key);
                    writeTextOrNull(json, "scope", event.key.empty() ? "" : nameOf(event.scope));
                    writeTextOrNull(json, "address", event.address);
                    json.field("message", messageWithCount(event));
                    json.field("count", event.count);
                    json.field("lastTime", event.lastTime.time_since_epoch().count());
                });
        });
    });
}

std::string toText(std::span<const Event> events) {
    if (events.empty())
        return "No events.\n";
    TextTable table({"Time", "Event", "Application", "Key", "What happened"});
    for (const Event& event : events)
        table.addRow({localTime(event.time), wording::plain(nameOf(event.kind)), wording::plain(event.application),
                      wording::plain(event.key), wording::plain(messageWithCount(event))});
    return table.text().substr(1);
}

} // namespace breakerboard
