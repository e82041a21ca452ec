#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/widgets/alerts/alert_page.h>
#include <breakerboard/widgets/look/shapes.h>
#include <breakerboard/widgets/look/text.h>

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace breakerboard {

AlertPage::AlertPage(AlertActions& alertActions, const std::vector<Heading>& headings, const QString& whenEmpty,
                     const QString& help)
    : actions(alertActions),
      result(plainLabel()),
      table_(new CellTable(140)),
      empty_(plainLabel(whenEmpty, "dim")),
      buttons_(new QHBoxLayout) {
    table_->setHeadings(headings);
    empty_->setAlignment(Qt::AlignCenter);
    result->hide();
    buttons_->setSpacing(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(12);
    layout->addWidget(table_, 1);
    layout->addWidget(empty_, 1);
    layout->addWidget(result);
    layout->addWidget(plainLabel(help, "dim"));
    layout->addLayout(buttons_);
    setFocusProxy(table_);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { choiceChanged(); });
}

void AlertPage::setStatus(std::shared_ptr<const AlertStatus> status) {
    const std::optional<std::size_t> before = chosen();
    const QString wanted = before ? identity(*status_, *before) : QString();
    const bool hadRows = table_->model()->rowCount() > 0;
    {
        const QSignalBlocker untilConsistent(table_->selectionModel());
        status_ = std::move(status);
        table_->setRows(rowCount(*status_), [this, shown = status_](std::size_t row, std::size_t column) {
            return cell(*shown, row, column);
        });
    }
    const std::size_t rows = rowCount(*status_);
    std::size_t row = before ? 0 : rows;
    while (row < rows && identity(*status_, row) != wanted)
        ++row;
    // When the chosen row goes, none takes its place: the next press would act on something else.
    if (row == rows && hadRows)
        table_->clearSelection();
    else if (row != before || chosen() != before)
        table_->selectRow(hadRows ? static_cast<int>(row) : 0);
    table_->setVisible(rows > 0);
    empty_->setVisible(rows == 0);
    choiceChanged();
}

std::optional<std::size_t> AlertPage::chosen() const {
    const QModelIndexList rows = table_->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(static_cast<std::size_t>(rows.front().row()));
}

QPushButton* AlertPage::addButton(const QString& text, std::function<void()> act) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    if (act)
        connect(button, &QPushButton::clicked, this, std::move(act));
    buttons_->addWidget(button);
    return button;
}

QPushButton* AlertPage::addMuteButton(const QString& text, std::function<Mute()> target) {
    QPushButton* button = addButton(text);
    auto* menu = new QMenu(button);
    const auto aimed = std::make_shared<Mute>();
    connect(menu, &QMenu::aboutToShow, this, [aimed, target = std::move(target)] { *aimed = target(); });
    for (const auto& [name, length] : {std::pair(phrase("For 15 minutes"), 15min),
                                       {phrase("For an hour"), 1h},
                                       {phrase("For 8 hours"), 8h},
                                       {phrase("For a day"), 24h},
                                       {phrase("Until I unmute it"), 0min}})
        menu->addAction(name, this, [this, aimed, length = length] {
            Mute mute = *aimed;
            if (length > 0min)
                mute.until = status().time + length;
            actions.change([mute](AlertSettings& settings) { settings.mute(mute); });
        });
    button->setMenu(menu);
    button->setIcon(iconOf(Symbol::Chevron));
    button->setLayoutDirection(Qt::RightToLeft); // Puts the chevron after the words.
    menu->setLayoutDirection(Qt::LeftToRight);
    return button;
}

void AlertPage::addGap() {
    buttons_->addStretch();
}

void AlertPage::pressOnActivation(QPushButton* button) {
    connect(table_, &CellTable::activated, button, &QPushButton::click);
}

QString identityOf(const Subject& subject) {
    return QString::number(static_cast<int>(subject.kind)) +
           QString::fromStdString(subject.application + '\0' + subject.key);
}

} // namespace breakerboard
