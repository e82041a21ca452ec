#include <breakerboard/monitor/report/change_report.h>
#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/control/changes_dialog.h>
#include <breakerboard/widgets/look/form.h>
#include <breakerboard/widgets/table/list_page.h>

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace breakerboard {
namespace {

using control::Override;
using Standing = Override::Standing;
/// One setting of one application, on each instance where it stands alike.
using OverrideGroup = std::vector<Override>;

std::vector<OverrideGroup> grouped(const std::vector<Override>& overrides) {
    std::map<std::tuple<bool, Standing, std::string, std::string, std::string>, OverrideGroup> byKind;
    for (const Override& pushed : overrides)
        byKind[{!pushed.forces(), pushed.standing, pushed.place.application, pushed.name.full(), pushed.value}]
            .push_back(pushed);
    std::vector<OverrideGroup> groups;
    groups.reserve(byKind.size());
    for (auto& each : byKind)
        groups.push_back(std::move(each.second));
    return groups;
}

QString instancesIn(const OverrideGroup& group) {
    QStringList names;
    for (const Override& pushed : group)
        names << wording::instance(pushed.place);
    return wording::listed(names);
}

QString meaningOf(Standing standing) {
    switch (standing) {
    case Standing::Lost: return phrase("A restart has lost it, or someone has changed it.");
    case Standing::Unreachable:
        return phrase("Its instance does not answer. If that is gone for good, dismiss this.");
    case Standing::Masked: return phrase("It is stored, but the stream has not shown it.");
    case Standing::Unconfirmed: return phrase("Neither the stream nor the endpoint tells whether it still holds.");
    case Standing::WrittenBack:
        return phrase("An undo pushed the earlier value, which hides changes to the service's file.");
    case Standing::InForce: break;
    }
    return phrase("It holds until it is released, or the instance restarts.");
}

} // namespace

class ChangesDialog::OverridesPage final : public ListPage {
public:
    OverridesPage(ChangesDialog& dialog, bool mayChange)
        : ListPage(
              {{phrase("State"), {}, 116, true},
               {phrase("Application"), {}, 124, true},
               {phrase("Setting"), {}, 0, true},
               {phrase("Value"), {}, 84, true},
               {phrase("Hosts"), {}, 56, false},
               {phrase("Since"), {}, 110, true}},
              phrase("Nothing is overridden on the instances that are watched."),
              phrase("A pushed value lives in the instance's memory. To keep it, put it in the service's file.")) {
        if (mayChange) {
            needChoice_ << addButton(phrase("Release…"), [this, &dialog] {
                emit dialog.releaseRequested(groups_.at(chosen().value_or(0)));
            });
            needRows_ << addButton(phrase("Release all…"), [this, &dialog] { emit dialog.releaseRequested(all_); });
            dismiss_ = addButton(phrase("Dismiss"), [this, &dialog] {
                emit dialog.dismissRequested(groups_.at(chosen().value_or(0)));
            });
        }
        needRows_ << addButton(phrase("Copy as YAML"), [this] {
            QGuiApplication::clipboard()->setText(asYaml(all_));
            showResult(*result, phrase("The overrides are on the clipboard."), Theme::current().good);
        });
        addGap();
    }

    void present(const std::vector<Override>& overrides, WallTime now) {
        all_ = overrides;
        groups_ = grouped(overrides);
        QStringList identities;
        for (const OverrideGroup& group : groups_)
            identities << QString::fromStdString(group.front().place.application + group.front().name.full() +
                                                 group.front().value) +
                              wording::standing(group.front().standing);
        showRows(identities, [groups = groups_, now](std::size_t row, std::size_t column) {
            return cellOf(groups[row], column, now);
        });
    }

private:
    static Cell cellOf(const OverrideGroup& group, std::size_t column, WallTime now) {
        const Theme& theme = Theme::current();
        const Override& pushed = group.front();
        const Health health = pushed.forces() || pushed.standing == Standing::Lost ? Health::Broken
                              : pushed.standing == Standing::InForce               ? Health::Strained
                                                                                   : Health::Stale;
        const QString name = wording::plain(pushed.name.full());
        const std::array<Cell, 6> cells{
            {{wording::standing(pushed.standing), theme.of(health), health, meaningOf(pushed.standing)},
             {wording::plain(pushed.place.application), theme.dim},
             {name, theme.text, {}, name},
             {wording::settingValue(pushed.value), theme.text, {}, wording::settingValue(pushed.value)},
             {QString::number(group.size()), theme.text, {}, instancesIn(group)},
             {pushed.change ? wording::timeOfDay(pushed.time, now) : phrase("set elsewhere"),
              theme.dim,
              {},
              wording::plain(pushed.who)}}};
        return cells.at(column);
    }

    void choiceChanged() override {
        for (QPushButton* button : needChoice_)
            button->setEnabled(chosen().has_value());
        for (QPushButton* button : needRows_)
            button->setEnabled(!groups_.empty());
        if (dismiss_)
            dismiss_->setEnabled(chosen() && groups_[chosen().value_or(0)].front().mayBeDismissed());
        if (const auto row = chosen())
            showResult(*result, instancesIn(groups_[*row]) + ": " + meaningOf(groups_[*row].front().standing),
                       Theme::current().dim);
        else
            result->hide();
    }

    std::vector<Override> all_;
    std::vector<OverrideGroup> groups_;
    QList<QPushButton*> needChoice_;
    QList<QPushButton*> needRows_;
    QPushButton* dismiss_ = nullptr;
};

class ChangesDialog::LogPage final : public ListPage {
public:
    LogPage(ChangesDialog& dialog, bool mayChange)
        : ListPage({{phrase("Change"), {}, 66, false},
                    {phrase("Time"), {}, 110, true},
                    {phrase("Who"), {}, 130, true},
                    {phrase("What"), {}, 0, true},
                    {phrase("Result"), {}, 190, true}},
                   phrase("Nothing has been changed yet."),
                   phrase("Each change is logged before it is sent. These are the last %1; breakerctl audit lists "
                          "them all.")
                       .arg(changesShown)) {
        if (mayChange)
            undo_ = addButton(phrase("Undo…"), [this, &dialog] {
                emit dialog.undoRequested(newest(*changes_, chosen().value_or(0)).id);
            });
        addGap();
    }

    void present(std::shared_ptr<const std::vector<control::Change>> changes, WallTime now) {
        changes_ = std::move(changes);
        QStringList identities;
        for (std::size_t row = 0; row < changes_->size(); ++row)
            identities << QString::number(newest(*changes_, row).id);
        showRows(identities, [changes = changes_, now](std::size_t row, std::size_t column) {
            return cellOf(newest(*changes, row), column, now);
        });
    }

private:
    static const control::Change& newest(const std::vector<control::Change>& changes, std::size_t row) {
        return changes.at(changes.size() - 1 - row);
    }

    static Cell cellOf(const control::Change& change, std::size_t column, WallTime now) {
        const Theme& theme = Theme::current();
        if (column == 3) {
            const QStringList edits = wording::edits(change);
            return {change.undoes ? phrase("Undo of change %1").arg(*change.undoes) : edits.join(", "),
                    theme.text,
                    {},
                    edits.join('\n')};
        }
        if (column == 4) {
            const Health health = std::ranges::all_of(change.lastTries(), &control::Outcome::succeeded)
                                      ? Health::Well
                                      : Health::Broken;
            return {wording::results(change), theme.of(health), health, wording::results(change)};
        }
        return {column == 0   ? QString::number(change.id)
                : column == 1 ? wording::timeOfDay(change.time, now)
                              : wording::plain(change.who),
                theme.dim};
    }

    void choiceChanged() override {
        const auto row = chosen();
        if (undo_)
            undo_->setEnabled(row.has_value());
        if (!row)
            return result->hide();
        const control::Change& change = newest(*changes_, *row);
        std::map<control::Result, QStringList> instances;
        for (const control::Outcome* outcome : change.lastTries())
            instances[outcome->result] << wording::instance(outcome->place);
        QStringList lines = wording::edits(change).mid(0, 4);
        for (const auto& [kind, names] : instances)
            lines << wording::capitalised(wording::result(kind)) + ": " + wording::listed(names);
        showResult(*result, lines.join('\n'), Theme::current().dim);
    }

    std::shared_ptr<const std::vector<control::Change>> changes_;
    QPushButton* undo_ = nullptr;
};

ChangesDialog::ChangesDialog(bool mayChange, QWidget* parent)
    : QDialog(parent),
      tabs_(plainTabs()),
      overrides_(new OverridesPage(*this, mayChange)),
      log_(new LogPage(*this, mayChange)) {
    setWindowTitle(phrase("Changes"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(980, 500);
    tabs_->addTab(phrase("Overrides"));
    tabs_->addTab(phrase("Audit log"));
    auto* pages = new QStackedWidget;
    pages->addWidget(overrides_);
    pages->addWidget(log_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 12, 22, 18);
    layout->setSpacing(8);
    layout->addWidget(tabs_);
    layout->addWidget(pages, 1);
    connect(tabs_, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    addAction(phrase("Next tab"), QKeySequence::NextChild, this, [this, pages] {
        tabs_->setCurrentIndex(1 - tabs_->currentIndex());
        pages->currentWidget()->setFocus();
    });
    overrides_->setFocus();
}

void ChangesDialog::setOverrides(const std::vector<Override>& overrides, WallTime now) {
    overrides_->present(overrides, now);
}

void ChangesDialog::setChanges(std::shared_ptr<const std::vector<control::Change>> changes, WallTime now) {
    log_->present(std::move(changes), now);
}

QString overridesHeadline(const std::vector<Override>& overrides) {
    QStringList open;
    QStringList closed;
    long long lost = 0;
    long long others = 0;
    for (const OverrideGroup& group : grouped(overrides))
        if (const Override& pushed = group.front(); pushed.forces())
            (pushed.name.property->name == control::forceOpen ? open : closed) << wording::plain(pushed.name.key);
        else if (pushed.standing != Standing::WrittenBack)
            ++(pushed.standing == Standing::Lost ? lost : others);
    open.removeDuplicates();
    closed.removeDuplicates();
    QStringList sentences;
    if (!open.isEmpty())
        sentences << phrase("Forced open: %1.").arg(wording::listed(open));
    if (!closed.isEmpty())
        sentences << phrase("Forced closed: %1.").arg(wording::listed(closed));
    if (lost > 0)
        sentences << phrase(lost, "%n pushed value has been lost.", "%n pushed values have been lost.");
    if (others > 0)
        sentences << phrase(others, "%n setting is overridden.", "%n settings are overridden.");
    return sentences.join(' ');
}

} // namespace breakerboard
