#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/widgets/alerts/destination_dialog.h>
#include <breakerboard/widgets/look/form.h>
#include <breakerboard/widgets/look/text.h>
#include <breakerboard/widgets/look/theme.h>

#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace breakerboard {

DestinationDialog::DestinationDialog(AlertActions& actions, QWidget* parent)
    : QDialog(parent),
      kind_(new QButtonGroup(this)),
      address_(new QLineEdit),
      token_(new QLineEdit),
      help_(plainLabel({}, "dim")),
      result_(plainLabel()) {
    setWindowTitle(phrase("Add a destination"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* fields = new QWidget;
    QFormLayout* form = formIn(*fields);
    form->addRow(fieldLabel(phrase("Kind")), choiceRow(*kind_, {"Webhook", "Alertmanager"}));
    for (const auto& [name, line] : {std::pair(phrase("Address"), address_), {phrase("Bearer token"), token_}}) {
        line->setAccessibleName(name);
        form->addRow(fieldLabel(name), line);
        connect(line, &QLineEdit::textChanged, this, &DestinationDialog::showKind);
    }
    form->addRow(fieldLabel({}), help_);
    token_->setEchoMode(QLineEdit::Password);
    token_->setPlaceholderText(phrase("If it needs one"));
    kind_->button(0)->setChecked(true);
    showKind();

    auto* test = new QPushButton(phrase("Send a test"));
    auto* add = new QPushButton(phrase("Add"));
    layOutForm(*this, fields, result_, add, test);
    address_->setFocus();

    connect(kind_, &QButtonGroup::idToggled, this, &DestinationDialog::showKind);
    connect(test, &QPushButton::clicked, this, [this, &actions] {
        if (const auto destination = typed())
            sendTest(actions, destination, *result_);
    });
    connect(add, &QPushButton::clicked, this, [this, &actions] {
        if (const auto destination = typed()) {
            actions.add(*destination);
            accept();
        }
    });
}

void DestinationDialog::showKind() {
    const bool webhook = kind_->checkedId() == static_cast<int>(Destination::Kind::Webhook);
    const QString text = address_->text();
    const bool secret = webhook || text.contains('@') || text.contains('?') ||
                        (!text.isEmpty() && address_->echoMode() == QLineEdit::Password);
    address_->setEchoMode(secret ? QLineEdit::Password : QLineEdit::Normal);
    address_->setPlaceholderText(webhook ? phrase("Paste its URL") : "http://alertmanager:9093");
    help_->setText(webhook
                       ? phrase("Slack, Mattermost and the like, or your own receiver. Such an address is a "
                                "credential, so it is kept in the keychain and only its host is shown.")
                       : phrase("Alerts are sent again for as long as they fire. A token, or a user:password@ in "
                                "the address, is kept in the keychain."));
    result_->hide();
}

std::optional<Destination> DestinationDialog::typed() {
    try {
        return Destination::parse(static_cast<Destination::Kind>(kind_->checkedId()), address_->text(),
                                  token_->text());
    } catch (const SpecError& error) {
        showResult(*result_, error.what(), Theme::current().danger);
        return std::nullopt;
    }
}

void sendTest(AlertActions& actions, const std::optional<Destination>& destination, QLabel& result) {
    const QString name = destination ? destination->name() : phrase("This desktop");
    showResult(result, phrase("%1: sending a test…").arg(name), Theme::current().dim);
    actions.test(destination, &result, [&result, name](const QString& failure) {
        showResult(result,
                   failure.isEmpty() ? phrase("%1 took the test.").arg(name)
                                     : phrase("%1 did not take the test. %2").arg(name, failure),
                   failure.isEmpty() ? Theme::current().good : Theme::current().danger);
    });
}

} // namespace breakerboard
