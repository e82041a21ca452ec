#include <breakerboard/desktop/settings_file.h>
#include <breakerboard/monitor/report/phrase.h>

#include <QJsonArray>

namespace breakerboard {
namespace {

constexpr int formatVersion = 1;

constexpr auto optionalTexts = std::to_array<std::pair<const char*, QString SourceSpec::*>>({
    {"proxy", &SourceSpec::proxy},
    {"caFile", &SourceSpec::caFile},
    {"certificateFile", &SourceSpec::certificateFile},
    {"keyFile", &SourceSpec::keyFile},
});

QJsonObject toObject(const RememberedSource& source) {
    QJsonObject object{{"key", source.key},
                       {"application", source.spec.application},
                       {"address", source.spec.address},
                       {"hasSecrets", source.hasSecrets}};
    for (const auto& [name, member] : optionalTexts)
        if (!(source.spec.*member).isEmpty())
            object[name] = source.spec.*member;
    if (source.spec.delayMs > 0)
        object["delayMs"] = source.spec.delayMs;
    if (!source.spec.chosenApplications.isEmpty())
        object["applications"] = QJsonArray::fromStringList(source.spec.chosenApplications);
    return object;
}

RememberedSource sourceFrom(const QJsonObject& object) {
    RememberedSource source{object["key"].toString(), {}, object["hasSecrets"].toBool()};
    SourceSpec& spec = source.spec;
    spec.application = object["application"].toString(spec.application);
    setAddress(spec, object["address"].toString());
    for (const auto& [name, member] : optionalTexts)
        spec.*member = object[name].toString();
    spec.delayMs = object["delayMs"].toInt();
    spec.chosenApplications = object["applications"].toVariant().toStringList();
    if (source.key.isEmpty()) // Someone added it in an editor.
        source.key = spec.application + '=' + spec.address;
    return source;
}

QJsonObject toObject(const WindowLayout& layout) {
    return {{"dark", layout.dark},
            {"table", layout.table},
            {"orderBy", layout.order.by},
            {"orderReversed", layout.order.reversed},
            {"geometry", QString::fromLatin1(layout.geometry.toBase64())},
            {"sideBarWidth", layout.sideBarWidth},
            {"drillDownWidth", layout.drillDownWidth}};
}

WindowLayout layoutFrom(const QJsonObject& object) {
    const WindowLayout usual;
    return {object["dark"].toBool(usual.dark),
            object["table"].toBool(),
            {object["orderBy"].toString(), object["orderReversed"].toBool()},
            QByteArray::fromBase64(object["geometry"].toString().toLatin1()),
            object["sideBarWidth"].toInt(usual.sideBarWidth),
            object["drillDownWidth"].toInt(usual.drillDownWidth)};
}

QJsonArray toArray(const Pins& pins) {
    QJsonArray list;
    for (const EntryKey& pin : pins)
        list.append(QJsonObject{{"scope", QString::fromStdString(std::string(nameOf(pin.scope)))},
                                {"application", QString::fromStdString(pin.application)},
                                {"key", QString::fromStdString(pin.key)}});
    return list;
}

Pins pinsFrom(const QJsonArray& list) {
    Pins pins;
    for (const auto& pin : list) {
        const auto text = [&](const char* name, const char* usual) {
            return pin.toObject()[name].toString(usual).toStdString();
        };
        pins.insert({scopeNamed(text("scope", "")).value_or(Scope::Command), text("application", "default"),
                     text("key", "")});
    }
    return pins;
}

Remembered rememberedFrom(const QJsonObject& root, const JsonFile& file) {
    Remembered remembered{{}, layoutFrom(root["layout"].toObject())};
    remembered.pins = pinsFrom(root["pins"].toArray());
    remembered.language = root["language"].toString();
    if (const int megabytes = root["historyMegabytes"].toInt(); megabytes > 0)
        remembered.historyMegabytes = static_cast<unsigned>(megabytes);
    try {
        for (const auto& source : root["sources"].toArray())
            remembered.sources.push_back(sourceFrom(source.toObject()));
    } catch (const SpecError& wrong) {
        throw file.unusable(phrase("%1 has a fault in source %2 (%3).")
                                .arg(file.path(), QString::number(remembered.sources.size() + 1), wrong.what()));
    }
    return remembered;
}

} // namespace

SettingsFile::SettingsFile(QString path) : file_(std::move(path), formatVersion) {}

QString SettingsFile::usualPath() {
    return JsonFile::usualPath("settings.json");
}

Remembered SettingsFile::load() const {
    return rememberedFrom(file_.load(), file_);
}

void SettingsFile::change(const std::function<void(Remembered&)>& edit) const {
    file_.change([&](const QJsonObject& root) {
        Remembered remembered = rememberedFrom(root, file_);
        edit(remembered);
        QJsonArray sources;
        for (const RememberedSource& source : remembered.sources)
            sources.append(toObject(source));
        return QJsonObject{{"sources", sources},
                           {"layout", toObject(remembered.layout)},
                           {"pins", toArray(remembered.pins)},
                           {"language", remembered.language},
                           {"historyMegabytes", qint64{remembered.historyMegabytes}}};
    });
}

} // namespace breakerboard
