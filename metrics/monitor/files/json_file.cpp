#include <breakerboard/monitor/files/json_file.h>

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTextStream>

namespace breakerboard {

QString JsonFile::usualPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/breakerboard/" + name;
}

SettingsError JsonFile::unusable(const QString& why) const {
    return SettingsError(QStringLiteral("%1 %2. It is left as it is, and changes are not saved.").arg(path_, why));
}

QJsonObject JsonFile::load() const {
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
    QJsonObject root = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError)
        throw unusable(QStringLiteral("is damaged at line %1: %2")
                           .arg(text.left(error.offset).count('\n') + 1)
                           .arg(error.errorString()));
    if (const int version = root.take("version").toInt(); version != version_)
        throw unusable(version > version_ ? "is from a newer Breakerboard"
                                          : "has no \"version\": " + QString::number(version_));
    return root;
}

void JsonFile::change(const std::function<QJsonObject(const QJsonObject&)>& edit) const {
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + ".lock");
    if (!lock.tryLock(1000) && lock.error() == QLockFile::LockFailedError)
        throw SettingsError(path_ + " is locked by another Breakerboard, so the change was not saved.");
    QJsonObject root = edit(load());
    root["version"] = version_;
    QSaveFile file(path_);
    if (!file.open(QIODevice::WriteOnly) || file.write(QJsonDocument(root).toJson()) < 0 || !file.commit())
        throw SettingsError(QStringLiteral("%1 cannot be written: %2.").arg(path_, file.errorString()));
}

} // namespace breakerboard
