#include <breakerboard/desktop/desktop.h>
#include <breakerboard/widgets/look/theme.h>
#include <breakerboard/widgets/sources/source_dialog.h>

#include <QMessageBox>
#include <QPushButton>

namespace breakerboard {
namespace {

/// Watches a source on its own for as long as the dialog wants to know about it.
class ConnectionTest final : public QObject {
public:
    ConnectionTest(const Clock& clock, const SourceSpec& spec, SourceDialog& dialog)
        : QObject(&dialog), monitor_(clock, [this, &dialog](const auto& snapshot) {
              if (!over_ && dialog.showTest(*snapshot))
                  end();
          }) {
        monitor_.set(0, spec);
        connect(&dialog, &SourceDialog::testOutdated, this, &ConnectionTest::end);
        connect(&dialog, &SourceDialog::testRequested, this, &ConnectionTest::end);
    }

private:
    void end() {
        over_ = true;
        deleteLater();
    }

    bool over_ = false;
    Monitor monitor_;
};

} // namespace

Desktop::Desktop(const Clock& clock, SettingsFile file, const Start& start)
    : clock_(clock),
      file_(std::move(file)),
      window_(loadSettings(start)),
      monitor_(clock, [this](auto snapshot) { window_.setSnapshot(std::move(snapshot)); }),
      sources_(monitor_, file_, [this](const QString& trouble) { window_.showNotice(trouble); }) {
    window_.showNotice(settingsTrouble_);
    for (const SourceSpec& spec : start.sources)
        sources_.addForThisRun(spec);
    if (start.demo)
        runDemo(true);
    else if (start.sources.empty())
        sources_.restore(remembered_.sources);

    QObject::connect(&window_, &MainWindow::addSourceRequested, [this] { editSource({}); });
    QObject::connect(&window_, &MainWindow::editSourceRequested, [this](SourceId id) { editSource(id); });
    QObject::connect(&window_, &MainWindow::restartSourceRequested, [this](SourceId id) { sources_.restart(id); });
    QObject::connect(&window_, &MainWindow::removeSourceRequested, [this](SourceId id) { confirmRemoval(id); });
    QObject::connect(&window_, &MainWindow::demoRequested, [this](bool run) { runDemo(run); });
}

// The theme is set before the first widget is made, so that nothing is styled twice.
WindowLayout Desktop::loadSettings(const Start& start) {
    try {
        remembered_ = file_.load();
    } catch (const SettingsError& error) {
        settingsTrouble_ = error.what();
    }
    Theme::apply(start.dark.value_or(remembered_.layout.dark));
    return remembered_.layout;
}

void Desktop::rememberLayout() {
    try {
        file_.change([this](Remembered& remembered) { remembered.layout = window_.currentLayout(); });
    } catch (const SettingsError& error) {
        qWarning("%s", error.what());
    }
}

void Desktop::editSource(std::optional<SourceId> id) {
    if (id && !sources_.find(*id))
        return;
    auto* dialog = new SourceDialog(id ? *sources_.find(*id) : SourceSpec(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &SourceDialog::testRequested,
                     [this, dialog](const SourceSpec& spec) { new ConnectionTest(clock_, spec, *dialog); });
    QObject::connect(dialog, &SourceDialog::saveRequested, [this, dialog, id](const SourceSpec& spec) {
        try {
            sources_.save(id, spec);
            dialog->accept();
        } catch (const SpecError& error) {
            dialog->showError(error.what());
        }
    });
    dialog->open();
}

void Desktop::confirmRemoval(SourceId id) {
    const SourceSpec* spec = sources_.find(id);
    if (!spec)
        return;
    auto* question = new QMessageBox(QMessageBox::NoIcon, "Remove source", {}, QMessageBox::NoButton, &window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    question->setText("Stop watching " + spec->address + "?\nIts settings and credentials are forgotten.");
    question->addButton("Cancel", QMessageBox::RejectRole);
    QPushButton* remove = question->addButton("Remove", QMessageBox::AcceptRole);
    question->setDefaultButton(remove);
    QObject::connect(remove, &QPushButton::clicked, [this, id] { sources_.remove(id); });
    question->open();
}

void Desktop::runDemo(bool run) {
    demo_.reset();
    window_.setDemoRunning(run);
    if (run)
        demo_ = std::make_unique<DemoProcess>(sources_, [this](const QString& why) {
            window_.showNotice(why);
            QMetaObject::invokeMethod(
                &sources_, [this] { runDemo(false); }, Qt::QueuedConnection);
        });
}

} // namespace breakerboard
