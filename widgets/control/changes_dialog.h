#pragma once

#include <breakerboard/monitor/control/overrides.h>

#include <QDialog>

class QTabBar;

namespace breakerboard {

/// The overrides that are in force, and the audit log.
class ChangesDialog final : public QDialog {
    Q_OBJECT

public:
    /// Of the audit log. A fleet's years of changes would hold the window up.
    static constexpr int changesShown = 100;

    /// One that may not change anything has no buttons that would.
    ChangesDialog(bool mayChange, QWidget* parent);

    void setOverrides(const std::vector<control::Override>& overrides, WallTime now);
    void setChanges(std::shared_ptr<const std::vector<control::Change>> changes, WallTime now);

signals:
    void releaseRequested(const std::vector<breakerboard::control::Override>& overrides);
    void dismissRequested(const std::vector<breakerboard::control::Override>& overrides);
    void undoRequested(breakerboard::control::ChangeId id);

private:
    class OverridesPage;
    class LogPage;

    QTabBar* tabs_;
    OverridesPage* overrides_;
    LogPage* log_;
};

/// What must stay in sight above the wall; empty if nothing is overridden.
QString overridesHeadline(const std::vector<control::Override>& overrides);

} // namespace breakerboard
