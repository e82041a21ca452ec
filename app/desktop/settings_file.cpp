#include <breakerboard/desktop/settings_file.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>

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
            {"detailsWidth", layout.detailsWidth}};
}

WindowLayout layoutFrom(const QJsonObject& object) {
    const WindowLayout usual;
    return {object["dark"].toBool(usual.dark),
            object["table"].toBool(),
            {object["orderBy"].toString(), object["orderReversed"].toBool()},
            QByteArray::fromBase64(object["geometry"].toString().toLatin1()),
            object["sideBarWidth"].toInt(usual.sideBarWidth),
            object["detailsWidth"].toInt(usual.detailsWidth)};
}

} // namespace

QString SettingsFile::usualPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/breakerboard/settings.json";
}

Remembered SettingsFile::load() const {
    const auto unusable = [this](const QString& why) {
        return SettingsError(
            QStringLiteral("%1 %2. It is left as it is, and changes are not saved.").arg(path_, why));
    };
    QFile file(path_);
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw unusable("cannot be read: " + file.errorString());
    if (file.size() > 8 << 20)
        throw unusable("is over the limit of 8 MiB");
    const QByteArray text = QTextStream(&file).readAll().toUtf8();
    if (text.trimmed().isEmpty())
        return {};

    QJsonParseError error{};
    const QJsonObject root = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw unusable(QStringLiteral("is damaged at line %1: %2")
                           .arg(text.left(error.offset).count('\n') + 1)
                           .arg(error.errorString()));
    if (root["version"].toInt() != formatVersion)
        throw unusable(root["version"].toInt() > formatVersion ? "is from a newer Breakerboard"
                                                               : "has no \"version\": 1");

    Remembered remembered{{}, layoutFrom(root["layout"].toObject())};
    try {
        for (const auto& source : root["sources"].toArray())
            remembered.sources.push_back(sourceFrom(source.toObject()));
    } catch (const SpecError& wrong) {
        throw unusable(
            QStringLiteral("has a fault in source %1 (%2)").arg(remembered.sources.size() + 1).arg(wrong.what()));
    }
    return remembered;
}

void SettingsFile::change(const std::function<void(Remembered&)>& edit) const {
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + ".lock");
    if (!lock.tryLock(1000) && lock.error() == QLockFile::LockFailedError)
        throw SettingsError(path_ + " is locked by another Breakerboard, so the change was not saved.");
    Remembered remembered = load();
    edit(remembered);

    QJsonArray sources;
    for (const RememberedSource& source : remembered.sources)
        sources.append(toObject(source));
    const QJsonObject root{
        {"version", formatVersion}, {"sources", sources}, {"layout", toObject(remembered.layout)}};
    QSaveFile file(path_);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(root).toJson()) < 0 || !file.commit())
        throw SettingsError(QStringLiteral("%1 cannot be written: %2.").arg(path_, file.errorString()));
}

} // namespace breakerboard
