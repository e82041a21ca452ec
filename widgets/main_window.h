#pragma once

#include <breakerboard/monitor/fleet/summary.h>
#include <breakerboard/widgets/window_layout.h>

#include <QWidget>

class QSplitter;

namespace breakerboard {

class Banner;
class BoardView;
class DetailsPanel;
class SideBar;
class TopBar;

/// Puts the parts of the window together. It is given snapshots, and asks its owner for anything that needs I/O.
class MainWindow final : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(const WindowLayout& layout);

    void setSnapshot(std::shared_ptr<const Snapshot> snapshot);
    /// Opens that key's details as soon as it is seen.
    void openKey(std::string key) { wantedKey_ = std::move(key); }
    void setDemoRunning(bool running);
    /// It stays until the user dismisses it.
    void showNotice(const QString& text);

    WindowLayout currentLayout() const;
    BoardView& board() const { return *board_; }

signals:
    void addSourceRequested();
    void editSourceRequested(breakerboard::SourceId id);
    void restartSourceRequested(breakerboard::SourceId id);
    void removeSourceRequested(breakerboard::SourceId id);
    void demoRequested(bool run);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectParts();
    void refresh();
    void refreshModeBanner();
    void togglePause();
    void stepBack();
    void fitPanels();

    BoardView* board_;
    TopBar* topBar_;
    SideBar* sideBar_;
    DetailsPanel* details_;
    Banner* mode_;
    Banner* notice_;
    QSplitter* splitter_;
    int sideBarWidth_;
    int detailsWidth_;

    std::shared_ptr<const Snapshot> newest_;
    bool paused_ = false;
    bool demoRunning_ = false;
    std::optional<std::string> wantedKey_;
};

} // namespace breakerboard
