#pragma once

#include <breakerboard/monitor/alerts/alert_settings.h>
#include <breakerboard/monitor/files/json_file.h>

namespace breakerboard {

/// The rules, mutes and destinations, as JSON that holds no secret. It is read strictly, since a misspelt field
/// would be an alert that never comes. Both calls throw SettingsError.
class RulesFile {
public:
    explicit RulesFile(QString path);
    static QString usualPath();

    const QString& path() const { return file_.path(); }

    AlertSettings load() const;
    /// Returns what the file now holds.
    AlertSettings change(const AlertEdit& edit) const;

private:
    AlertSettings read(const QJsonObject& root) const;

    JsonFile file_;
};

} // namespace breakerboard
