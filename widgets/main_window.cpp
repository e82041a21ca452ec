#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/board/board_view.h>
#include <breakerboard/widgets/board/empty_state.h>
#include <breakerboard/widgets/chrome/banner.h>
#include <breakerboard/widgets/chrome/top_bar.h>
#include <breakerboard/widgets/details/details_panel.h>
#include <breakerboard/widgets/look/shapes.h>
#include <breakerboard/widgets/look/theme.h>
#include <breakerboard/widgets/main_window.h>
#include <breakerboard/widgets/sources/side_bar.h>

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

namespace breakerboard {

MainWindow::MainWindow(const WindowLayout& layout)
    : board_(new BoardView),
      topBar_(new TopBar(*board_)),
      sideBar_(new SideBar),
      details_(new DetailsPanel),
      mode_(new Banner),
      notice_(new Banner),
      splitter_(new QSplitter),
      sideBarWidth_(layout.sideBarWidth),
      detailsWidth_(layout.detailsWidth) {
    setWindowTitle("Breakerboard");
    setWindowIcon(iconOf(Symbol::Logo).pixmap(64));
    setMinimumSize(960, 560);
    if (!restoreGeometry(layout.geometry))
        resize(1440, 900);

    auto* middle = new QWidget;
    auto* banners = new QVBoxLayout(middle);
    auto* whole = new QVBoxLayout(this);
    for (QLayout* flush : {banners, whole}) {
        flush->setContentsMargins(0, 0, 0, 0);
        flush->setSpacing(0);
    }
    banners->addWidget(notice_);
    banners->addWidget(mode_);
    banners->addWidget(board_, 1);
    middle->setMinimumWidth(330);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    splitter_->addWidget(sideBar_);
    splitter_->addWidget(middle);
    splitter_->addWidget(details_);
    details_->hide();
    whole->addWidget(topBar_);
    whole->addWidget(splitter_, 1);

    board_->setOrder(layout.order);
    board_->setShowsTable(layout.table);
    board_->setFocus();
    connectParts();
    refresh();
}

void MainWindow::connectParts() {
    connect(board_, &BoardView::changed, this, &MainWindow::refresh);
    connect(topBar_, &TopBar::pauseToggled, this, &MainWindow::togglePause);
    connect(topBar_, &TopBar::themeToggled, this, [this] {
        Theme::apply(!Theme::current().dark);
        refresh();
    });
    connect(details_, &DetailsPanel::closeRequested, this, [this] { board_->select({}); });
    connect(sideBar_, &SideBar::cureToggled, this, &MainWindow::refresh);
    connect(sideBar_, &SideBar::applicationChosen, this, [this](const std::optional<std::string>& application) {
        Filter filter = board_->filter();
        filter.application = application;
        board_->setFilter(filter);
    });
    connect(sideBar_, &SideBar::addSourceRequested, this, &MainWindow::addSourceRequested);
    connect(sideBar_, &SideBar::editSourceRequested, this, &MainWindow::editSourceRequested);
    connect(sideBar_, &SideBar::restartSourceRequested, this, &MainWindow::restartSourceRequested);
    connect(sideBar_, &SideBar::removeSourceRequested, this, &MainWindow::removeSourceRequested);
    const EmptyState* empty = &board_->emptyState();
    connect(empty, &EmptyState::addSourceRequested, this, &MainWindow::addSourceRequested);
    connect(empty, &EmptyState::editSourceRequested, this, &MainWindow::editSourceRequested);
    connect(empty, &EmptyState::demoRequested, this, [this] { emit demoRequested(true); });
    connect(splitter_, &QSplitter::splitterMoved, this, [this](int, int handle) {
        (handle == 1 ? sideBarWidth_ : detailsWidth_) = handle == 1 ? sideBar_->width() : details_->width();
    });
    addAction({}, Qt::Key_Escape, this, &MainWindow::stepBack);
    addAction({}, QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::setSnapshot(std::shared_ptr<const Snapshot> snapshot) {
    newest_ = std::move(snapshot);
    if (paused_)
        return refreshModeBanner();
    board_->setSnapshot(newest_);
    if (!wantedKey_)
        return;
    for (const auto& section : board_->board().sections)
        for (const auto& entry : section)
            if (entry->name->key == wantedKey_) {
                wantedKey_.reset();
                return board_->select(entry->id);
            }
}

void MainWindow::refresh() {
    const auto snapshot = board_->board().snapshot;
    const Summaries summaries = summarise(*snapshot);
    // An application whose last source was removed leaves no row to click back from.
    if (Filter filter = board_->filter();
        filter.application && !summaries.byApplication.contains(*filter.application)) {
        filter.application.reset();
        return board_->setFilter(filter);
    }
    const auto& application = board_->filter().application;
    topBar_->refresh(application ? summaries.byApplication.at(*application) : summaries.all, paused_);
    sideBar_->refresh(*snapshot, summaries, application);
    refreshModeBanner();

    const auto selected = board_->selection();
    if (selected)
        details_->setEntry(selected, snapshot);
    if (details_->isHidden() == (selected != nullptr)) {
        details_->setVisible(selected != nullptr);
        fitPanels();
    }
}

/// Says so whenever the figures are not a real service's, or not of now.
void MainWindow::refreshModeBanner() {
    const Snapshot& shown = *board_->board().snapshot;
    if (paused_) {
        const QString age = wording::age(newest_ ? newest_->time - shown.time : Duration());
        return mode_->setMessage(
            {"Paused. These figures are " + age + " old.", true, "Resume", [this] { togglePause(); }});
    }
    std::vector<SourceId> recordings;
    Duration played{};
    bool playing = false;
    for (const SourceStatus& source : shown.sources)
        if (source.playback != Playback::None) {
            recordings.push_back(source.id);
            played = std::max(played, source.played);
            playing = playing || source.playback == Playback::Playing;
        }
    if (!recordings.empty())
        mode_->setMessage({playing ? "Replay of a recording, at " + wording::age(played) + ". It is not live."
                                   : "The replay has ended. This is the recording's last moment.",
                           !playing, "Start again", [this, recordings] {
                               for (const SourceId id : recordings)
                                   emit restartSourceRequested(id);
                           }});
    else if (demoRunning_)
        mode_->setMessage({"Demo: a sample shop on this computer, under its own traffic.", false, "Stop the demo",
                           [this] { emit demoRequested(false); }});
    else
        mode_->setMessage({});
}

void MainWindow::togglePause() {
    paused_ = !paused_;
    if (!paused_ && newest_)
        setSnapshot(newest_);
    else
        refresh();
}

void MainWindow::stepBack() {
    if (board_->selection())
        board_->select({});
    else
        board_->setFilter({});
    board_->setFocus();
}

void MainWindow::setDemoRunning(bool running) {
    demoRunning_ = running;
    refreshModeBanner();
}

void MainWindow::showNotice(const QString& text) {
    notice_->setMessage({text, true, "Dismiss", [this] { notice_->setMessage({}); }});
}

void MainWindow::resizeEvent(QResizeEvent*) {
    fitPanels();
}

void MainWindow::fitPanels() {
    const int details = details_->isHidden() ? 0 : detailsWidth_;
    splitter_->setSizes({sideBarWidth_, std::max(1, width() - sideBarWidth_ - details), details});
}

WindowLayout MainWindow::currentLayout() const {
    return {Theme::current().dark, board_->showsTable(), board_->order(),
            saveGeometry(),        sideBarWidth_,        detailsWidth_};
}

} // namespace breakerboard
