#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/widgets/board/board_view.h>
#include <breakerboard/widgets/board/empty_state.h>
#include <breakerboard/widgets/chrome/mode_banner.h>
#include <breakerboard/widgets/chrome/top_bar.h>
#include <breakerboard/widgets/drilldown/drill_down.h>
#include <breakerboard/widgets/look/shapes.h>
#include <breakerboard/widgets/look/theme.h>
#include <breakerboard/widgets/main_window.h>
#include <breakerboard/widgets/sources/side_bar.h>
#include <breakerboard/widgets/timeline/timeline_bar.h>

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

namespace breakerboard {

MainWindow::MainWindow(const WindowLayout& layout)
    : board_(new BoardView),
      topBar_(new TopBar(*board_)),
      sideBar_(new SideBar),
      mode_(new ModeBanner(playhead_)),

      timeline_(new TimelineBar(playhead_)),
      splitter_(new QSplitter),
      sideBarWidth_(layout.sideBarWidth),
      drillDownWidth_(layout.drillDownWidth) {
    setWindowTitle("Breakerboard");
    setWindowIcon(iconOf(Symbol::Logo).pixmap(64));
    setMinimumSize(1000, 560);
    if (!restoreGeometry(layout.geometry))
        resize(1440, 900);

    auto* middle = new QWidget;
    auto* banners = new QVBoxLayout(middle);
    auto* whole = new QVBoxLayout(this);
    for (QLayout* flush : {banners, whole}) {
        flush->setContentsMargins(0, 0, 0, 0);
        flush->setSpacing(0);
    }
    banners->addWidget(mode_);
    banners->addWidget(board_, 1);
    middle->setMinimumWidth(330);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    splitter_->addWidget(sideBar_);
    splitter_->addWidget(middle);
    whole->addWidget(topBar_);
    whole->addWidget(splitter_, 1);
    whole->addWidget(timeline_);

    board_->setOrder(layout.order);
    board_->setShowsTable(layout.table);
    board_->setFocus();
    connectParts();
    refresh();
}

void MainWindow::connectParts() {
    connect(&playhead_, &Playhead::shownChanged, this, &MainWindow::showSnapshot);
    connect(board_, &BoardView::changed, this, &MainWindow::refresh);
    connect(topBar_, &TopBar::pauseToggled, &playhead_, &Playhead::togglePause);
    connect(topBar_, &TopBar::themeToggled, this, [this] {
        Theme::apply(!Theme::current().dark);
        setHistory(playhead_.history()); // Makes the charts draw again.
        refresh();
    });
    connect(sideBar_, &SideBar::disclosureChanged, this, &MainWindow::refresh);
    connect(sideBar_, &SideBar::applicationChosen, this, [this](const std::optional<std::string>& application) {
        Filter filter = board_->filter();
        filter.application = application;
        board_->setFilter(filter);
    });
    connect(sideBar_, &SideBar::addSourceRequested, this, &MainWindow::addSourceRequested);
    connect(sideBar_, &SideBar::editSourceRequested, this, &MainWindow::editSourceRequested);
    connect(sideBar_, &SideBar::restartSourceRequested, this, &MainWindow::restartSourceRequested);
    connect(sideBar_, &SideBar::removeSourceRequested, this, &MainWindow::removeSourceRequested);
    connect(mode_, &ModeBanner::restartSourceRequested, this, &MainWindow::restartSourceRequested);
    connect(mode_, &ModeBanner::stopDemoRequested, this, [this] { emit demoRequested(false); });
    const EmptyState* empty = &board_->emptyState();
    connect(empty, &EmptyState::addSourceRequested, this, &MainWindow::addSourceRequested);
    connect(empty, &EmptyState::editSourceRequested, this, &MainWindow::editSourceRequested);
    connect(empty, &EmptyState::demoRequested, this, [this] { emit demoRequested(true); });
    connect(timeline_, &TimelineBar::eventChosen, this, &MainWindow::goTo);
    connect(timeline_, &TimelineBar::csvRequested, this, [this](TimeRange range) { emit csvRequested({}, range); });
    connect(timeline_, &TimelineBar::incidentRequested, this, &MainWindow::incidentRequested);
    connect(timeline_, &TimelineBar::openIncidentRequested, this, &MainWindow::openIncidentRequested);
    connect(timeline_, &TimelineBar::sizeCapRequested, this, &MainWindow::sizeCapRequested);
    connect(splitter_, &QSplitter::splitterMoved, this, [this](int, int handle) {
        (handle == 1 ? sideBarWidth_ : drillDownWidth_) = splitter_->widget(handle == 1 ? 0 : 2)->width();
    });
    addAction({}, Qt::Key_Escape, this, &MainWindow::stepBack);
    addAction({}, QKeySequence("Ctrl+Q"), this, &QWidget::close);
}

void MainWindow::setHistory(History* history) {
    if (drillDown_)
        drillDown_->setHistory(history);
    if (history != playhead_.history()) {
        playhead_.setHistory(history);
        timeline_->restart();
    }
}

void MainWindow::showSnapshot(bool jumped) {
    board_->setSnapshot(playhead_.shown(), playhead_.mode() == Playhead::Mode::Past, jumped);
    if (!wantedKey_)
        return;
    for (const auto& section : board_->board().sections)
        for (const auto& entry : section)
            if (entry->name->key == wantedKey_) {
                wantedKey_.reset();
                return board_->select(EntryKey::of(*entry));
            }
}

void MainWindow::refresh() {
    const auto snapshot = board_->board().snapshot;
    const bool past = playhead_.mode() == Playhead::Mode::Past;
    Summaries summaries = summarise(*snapshot);
    const auto& application = board_->filter().application;
    // The chosen application keeps its row even with no source left, or there would be no telling why the wall is
    // empty.
    topBar_->refresh(application ? summaries.byApplication[*application] : summaries.all,
                     playhead_.mode() != Playhead::Mode::Live);
    sideBar_->refresh(*snapshot, summaries, application, !past);
    refreshDrillDown();
}

void MainWindow::refreshDrillDown() {
    const std::optional<EntryKey>& key = board_->selectedKey();
    if (key && !drillDown_) {
        drillDown_ = new DrillDown;
        drillDown_->hide();
        drillDown_->setHistory(playhead_.history());
        splitter_->addWidget(drillDown_);
        if (drillDownFoot_) {
            drillDown_->layout()->addWidget(drillDownFoot_);
            drillDownFoot_->show();
        }
        connect(drillDown_, &DrillDown::closeRequested, this, [this] { board_->select({}); });
        connect(drillDown_, &DrillDown::momentChosen, this, [this](WallTime time) { playhead_.seek(time + 1s); });
        connect(drillDown_, &DrillDown::csvRequested, this, &MainWindow::csvRequested);
        connect(drillDown_, &DrillDown::pictureRequested, this, &MainWindow::pictureRequested);
        connect(drillDown_, &DrillDown::muteRequested, this, &MainWindow::muteRequested);
    }
    if (key) {
        const DrillSubject subject{*key, board_->selection(), board_->board().snapshot,
                                   playhead_.mode() == Playhead::Mode::Past};
        drillDown_->setSubject(subject);
        emit subjectShown(subject);
    }
    if (drillDown_ && drillDown_->isHidden() == key.has_value()) {
        drillDown_->setVisible(key.has_value());
        fitPanels();
    }
}

// History keeps whole seconds, and the next one is sure to show what the event tells of.
void MainWindow::goTo(const Event& event) {
    playhead_.seek(event.time + 1s);
    if (!event.key.empty())
        board_->select(EntryKey{event.scope, event.application, event.key});
}

void MainWindow::stepBack() {
    if (board_->selectedKey())
        board_->select({});
    else
        board_->setFilter({});
    board_->setFocus();
}

void MainWindow::setDemoRunning(bool running) {
    mode_->setDemoRunning(running);
}

void MainWindow::showNotice(Topic topic, const QString& text, bool warning) {
    Banner*& notice = notices_[topic];
    if (!notice)
        addBanner(notice = new Banner);
    notice->setMessage({text, warning, phrase("Dismiss"), [notice] { notice->setMessage({}); }});
}

void MainWindow::addBanner(Banner* banner) {
    static_cast<QBoxLayout*>(mode_->parentWidget()->layout())->insertWidget(0, banner);
}

void MainWindow::setDrillDownFoot(QWidget* foot) {
    drillDownFoot_ = foot;
    foot->setParent(this);
    foot->hide();
}

void MainWindow::addToTopBar(QWidget* button) {
    topBar_->layout()->addWidget(button);
}

void MainWindow::resizeEvent(QResizeEvent*) {
    fitPanels();
}

void MainWindow::fitPanels() {
    const int drillDown = drillDown_ && !drillDown_->isHidden() ? drillDownWidth_ : 0;
    splitter_->setSizes({sideBarWidth_, std::max(1, width() - sideBarWidth_ - drillDown), drillDown});
}

WindowLayout MainWindow::currentLayout() const {
    return {Theme::current().dark, board_->showsTable(), board_->order(),
            saveGeometry(),        sideBarWidth_,        drillDownWidth_};
}

} // namespace breakerboard
