#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/look/text.h>
#include <breakerboard/widgets/look/theme.h>
#include <breakerboard/widgets/sources/source_dialog.h>
#include <breakerboard/widgets/sources/source_form.h>

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace breakerboard {

SourceDialog::SourceDialog(const SourceSpec& original, QWidget* parent)
    : QDialog(parent), form_(new SourceForm(original)), result_(plainLabel()) {
    const bool adding = original.address.isEmpty();
    setWindowTitle(adding ? "Add a source" : "Edit source");
    constexpr int formWidth = 540;
    form_->setFixedWidth(formWidth);
    result_->setFixedWidth(formWidth);
    result_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    result_->hide();

    auto* test = new QPushButton("Test connection");
    auto* cancel = new QPushButton("Cancel");
    auto* save = new QPushButton(adding ? "Add" : "Save");
    test->setAutoDefault(false);
    cancel->setAutoDefault(false);
    save->setDefault(true);
    save->setMinimumWidth(80);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(test);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(22, 22, 22, 18);
    layout->setSpacing(14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(form_);
    layout->addWidget(result_);
    layout->addLayout(buttons);
    form_->setFocus();

    connect(test, &QPushButton::clicked, this, [this] { submit(&SourceDialog::testRequested); });
    connect(save, &QPushButton::clicked, this, [this] { submit(&SourceDialog::saveRequested); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(form_, &SourceForm::edited, this, [this] {
        result_->hide();
        emit testOutdated();
    });
}

void SourceDialog::submit(void (SourceDialog::*request)(const SourceSpec&)) {
    try {
        emit(this->*request)(form_->spec());
    } catch (const SpecError& error) {
        showError(error.what());
    }
}

bool SourceDialog::showTest(const Snapshot& snapshot) {
    const Theme& theme = Theme::current();
    if (snapshot.sources.empty())
        return false;
    const SourceStatus& source = snapshot.sources.front();
    if (source.state == SourceState::Live) {
        const auto counted = [](const auto& entries, const char* noun) {
            return wording::counted(std::ssize(entries), noun);
        };
        showResult(QStringLiteral("It works: a %1 stream with %2 and %3. %4")
                       .arg(wording::plain(source.dialect), counted(snapshot.circuits, "circuit"),
                            counted(snapshot.pools, "thread pool"), wording::message(source)),
                   theme.good);
    } else {
        showResult(source.problem ? wording::message(source) : "Connecting…", theme.of(source));
    }
    // A test takes one of a Java service's five reader slots, so it ends as soon as it can.
    constexpr auto longestTest = 10s;
    return (source.state == SourceState::Live && snapshot.watched > 500ms) || source.broken() ||
           snapshot.watched > longestTest;
}

void SourceDialog::showError(const QString& message) {
    showResult(message, Theme::current().danger);
}

void SourceDialog::showResult(const QString& text, const QColor& colour) {
    result_->setStyleSheet(QStringLiteral("background: %1; border-left: 3px solid %2; padding: 9px;")
                               .arg(tinted(Theme::current().panel, colour, 0.13).name(), colour.name()));
    result_->setText(text.trimmed());
    result_->show();
}

} // namespace breakerboard
