#include <breakerboard/widgets/details/details_panel.h>
#include <breakerboard/widgets/details/entry_overview.h>
#include <breakerboard/widgets/details/instance_tables.h>
#include <breakerboard/widgets/look/shapes.h>
#include <breakerboard/widgets/table/cell_table.h>

#include <QBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace breakerboard {

DetailsPanel::DetailsPanel() : overview_(new EntryOverview), tabs_(new QTabBar), table_(new CellTable(70)) {
    setProperty("role", "panel");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(400);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->addTab("Instances");
    tabs_->addTab("Settings");
    table_->setSelectionMode(QAbstractItemView::NoSelection);

    auto* close = new QToolButton;
    close->setProperty("role", "link");
    close->setIcon(iconOf(Symbol::Close));
    close->setToolTip("Close (Esc)");
    close->setAccessibleName("Close the details");
    auto* corner = new QHBoxLayout(overview_);
    corner->setContentsMargins(0, 0, 0, 0);
    corner->addWidget(close, 0, Qt::AlignTop | Qt::AlignRight);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 0, 8, 0);
    top->addWidget(overview_);
    top->addWidget(tabs_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 14, 10, 4);
    layout->addLayout(top);
    layout->addWidget(table_, 1);

    connect(close, &QToolButton::clicked, this, &DetailsPanel::closeRequested);
    connect(tabs_, &QTabBar::currentChanged, this, &DetailsPanel::showTab);
}

void DetailsPanel::setEntry(std::shared_ptr<const Entry> entry, std::shared_ptr<const Snapshot> snapshot) {
    entry_ = std::move(entry);
    snapshot_ = std::move(snapshot);
    overview_->setEntry(entry_, snapshot_->time);
    showTab();
}

void DetailsPanel::showTab() {
    (tabs_->currentIndex() == 0 ? showInstances : showSettings)(*table_, *entry_, snapshot_);
}

} // namespace breakerboard
