#pragma once

#include <breakerboard/widgets/alerts/alert_actions.h>
#include <breakerboard/widgets/table/cell_table.h>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace breakerboard {

/// One tab of the alerts dialog: a table, a line of help, and buttons that act on the chosen row.
class AlertPage : public QWidget {
public:
    void setStatus(std::shared_ptr<const AlertStatus> status);

protected:
    /// `whenEmpty` stands in for a table with no rows.
    AlertPage(AlertActions& actions, const std::vector<Heading>& headings, const QString& whenEmpty,
              const QString& help);

    virtual std::size_t rowCount(const AlertStatus& status) const = 0;
    virtual Cell cell(const AlertStatus& status, std::size_t row, std::size_t column) const = 0;
    /// The same for as long as the row stands for the same thing, so that the choice follows it when it moves.
    virtual QString identity(const AlertStatus& status, std::size_t row) const = 0;
    /// Enables the buttons.
    virtual void choiceChanged() = 0;

    const AlertStatus& status() const { return *status_; }
    std::optional<std::size_t> chosen() const;

    QPushButton* addButton(const QString& text, std::function<void()> act = {});
    /// A button that asks how long for, and mutes what `target` gave when its menu was opened.
    QPushButton* addMuteButton(const QString& text, std::function<Mute()> target);
    /// Buttons added after this go to the right.
    void addGap();
    /// Enter or a double click on a row presses it.
    void pressOnActivation(QPushButton* button);

    AlertActions& actions;
    QLabel* const result;

private:
    std::shared_ptr<const AlertStatus> status_ = std::make_shared<AlertStatus>();
    CellTable* table_;
    QLabel* empty_;
    QBoxLayout* buttons_;
};

/// A text that equals another only for the same subject.
QString identityOf(const Subject& subject);

} // namespace breakerboard
