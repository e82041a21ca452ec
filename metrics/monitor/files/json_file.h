#pragma once

#include <QJsonObject>

#include <functional>
#include <stdexcept>

namespace breakerboard {

class SettingsError : public std::runtime_error {
public:
    explicit SettingsError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// A versioned JSON file that people may edit by hand. One that cannot be understood is never written over.
class JsonFile {
public:
    JsonFile(QString path, int version) : path_(std::move(path)), version_(version) {}
    /// Under XDG_CONFIG_HOME.
    static QString usualPath(const QString& name);

    const QString& path() const { return path_; }

    /// Empty if there is no file yet. This and `change` throw SettingsError.
    QJsonObject load() const;
    /// Reads, changes and writes it under a lock, so that two programs keep each other's changes.
    void change(const std::function<QJsonObject(const QJsonObject&)>& edit) const;

    /// `why` is a sentence that names the file.
    static SettingsError unusable(const QString& why);

private:
    QString path_;
    int version_;
};

} // namespace breakerboard
