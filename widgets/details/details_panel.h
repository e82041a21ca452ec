#pragma once

#include <breakerboard/monitor/fleet/snapshot.h>

#include <QWidget>

class QTabBar;

namespace breakerboard {

class CellTable;
class EntryOverview;

/// Everything about the selected key: its figures, its instances side by side, and who has which setting.
class DetailsPanel final : public QWidget {
    Q_OBJECT

public:
    DetailsPanel();

    void setEntry(std::shared_ptr<const Entry> entry, std::shared_ptr<const Snapshot> snapshot);

signals:
    void closeRequested();

private:
    void showTab();

    EntryOverview* overview_;
    QTabBar* tabs_;
    CellTable* table_;
    std::shared_ptr<const Entry> entry_;
    std::shared_ptr<const Snapshot> snapshot_;
};

} // namespace breakerboard
