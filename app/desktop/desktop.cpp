#include <breakerboard/desktop/desktop.h>
#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/widgets/board/board_view.h>
#include <breakerboard/widgets/chrome/window_menu.h>
#include <breakerboard/widgets/look/form.h>
#include <breakerboard/widgets/look/theme.h>
#include <breakerboard/widgets/sources/source_dialog.h>

#include <QFileInfo>
#include <QInputDialog>

namespace breakerboard {
namespace {

constexpr std::uint64_t bytesPerMegabyte = 1'000'000;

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
      recorder_(window_, {start.history, remembered_.historyMegabytes * bytesPerMegabyte}),
      exporter_(window_, recorder_),
      monitor_(clock, [this](auto snapshot) { take(std::move(snapshot)); }),
      sources_(monitor_, file_,
               [this](const QString& trouble) { window_.showNotice(MainWindow::Topic::Settings, trouble); }) {
    window_.showNotice(MainWindow::Topic::Settings, settingsTrouble_);
    keepPreferences();
    for (const SourceSpec& spec : start.sources)
        if (spec.kind == SourceSpec::Kind::File && History::isHistoryFile(spec.address)) {
            window_.setWindowTitle(QFileInfo(spec.address).fileName() + " – Breakerboard");
            recorder_.openIncident(spec.address);
            return;
        }
    startAlerts();
    startControl(start);
    for (const SourceSpec& spec : start.sources)
        sources_.addForThisRun(spec);
    if (start.demo)
        runDemo(true);
    else if (start.sources.empty())
        sources_.restore(remembered_.sources);

    QObject::connect(&window_, &MainWindow::addSourceRequested, [this] { editSource({}); });
    QObject::connect(&window_, &MainWindow::editSourceRequested, [this](SourceId id) { editSource(id); });
    QObject::connect(&window_, &MainWindow::restartSourceRequested, [this](SourceId id) { sources_.restart(id); });
    QObject::connect(&window_, &MainWindow::removeSourceRequested, [this](SourceId id) { removeSource(id); });
    QObject::connect(&window_, &MainWindow::demoRequested, [this](bool run) { runDemo(run); });
    QObject::connect(&window_, &MainWindow::sizeCapRequested, [this] { askForSizeCap(); });
}

Desktop::~Desktop() {
    endDemo();
}

void Desktop::startAlerts() {
    const auto log = [this](Event event) {
        if (History* history = recorder_.history())
            history->log(std::move(event));
    };
    const auto notify = [this](const QString& trouble) { window_.showNotice(MainWindow::Topic::Alerts, trouble); };
    const auto open = [this](const EntryKey& key) {
        window_.playhead().goLive();
        window_.board().select(key);
    };
    alerts_.emplace(clock_, window_, AlertCenter::Hooks{log, notify, open});
    window_.addToTopBar(alerts_->button());
    QObject::connect(&window_, &MainWindow::muteRequested, [this](const EntryKey& key) { alerts_->mute(key, 1h); });
}

void Desktop::startControl(const Start& start) {
    const auto tokenFor = [this, given = start.settingsToken](const QString& origin) {
        return demo_ && demo_->serves(origin) ? demo_->token() : given;
    };
    control_.emplace(clock_, window_, control::Access{[this](SourceId id) { return sources_.find(id); }, tokenFor},
                     start.readOnly);
}

void Desktop::take(std::shared_ptr<const Snapshot> snapshot) {
    if (!alerts_ || !control_)
        return;
    control_->observe(snapshot);
    auto recorded = recorder_.record(snapshot, demo_ ? &demo_->sources() : nullptr);
    alerts_->setRehearsal(recorder_.rehearsing());
    alerts_->observe(std::move(recorded));
    checker_.setSnapshot(snapshot);
    gate_.pass(std::move(snapshot));
}

void Desktop::askForSizeCap() {
    auto* dialog = new QInputDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(phrase("Limit the history's size"));
    dialog->setLabelText(phrase(
        "Megabytes that it may take on disk, 10 or more.\nBeyond that, the oldest detail is dropped first."));
    dialog->setIntRange(10, 1'000'000);
    dialog->setIntValue(static_cast<int>(recorder_.sizeCap() / bytesPerMegabyte));
    QObject::connect(dialog, &QInputDialog::intValueSelected, [this](int chosen) {
        const auto megabytes = static_cast<unsigned>(chosen);
        recorder_.setSizeCap(megabytes * bytesPerMegabyte);
        sources_.changeFile([&](Remembered& remembered) { remembered.historyMegabytes = megabytes; });
    });
    dialog->open();
}

// The language and theme are set before the first widget is made, so that nothing is styled twice.
WindowLayout Desktop::loadSettings(const Start& start) {
    try {
        const Translation forItsTrouble({});
        remembered_ = file_.load();
    } catch (const SettingsError& error) {
        settingsTrouble_ = error.what();
    }
    translation_.emplace(remembered_.language);
    Theme::apply(start.dark.value_or(remembered_.layout.dark));
    return remembered_.layout;
}

void Desktop::keepPreferences() {
    window_.board().setPins(remembered_.pins);
    QObject::connect(&window_.board(), &BoardView::pinsChanged, [this](const Pins& added, const Pins& removed) {
        sources_.changeFile([&](Remembered& remembered) {
            remembered.pins.insert(added.begin(), added.end());
            std::erase_if(remembered.pins, [&](const EntryKey& pin) { return removed.contains(pin); });
        });
    });
    window_.menu().addLanguages(remembered_.language);
    QObject::connect(&window_.menu(), &WindowMenu::languageChosen,
                     [this](const QString& choice) { chooseLanguage(choice); });
}

// It is left to the user when to restart, as that forgets whatever is kept for this run only.
void Desktop::chooseLanguage(const QString& choice) {
    sources_.changeFile([&](Remembered& remembered) { remembered.language = choice; });
    if (Translation::languageOf(choice) == Translation::languageOf(remembered_.language))
        return window_.showNotice(MainWindow::Topic::Language, QString());
    // Phrases: in the language that was chosen.
    constexpr std::array words{"The language changes at the next start.", "Restart now"};
    window_.showNotice(MainWindow::Topic::Language,
                       {Translation::phraseIn(choice, words[0]), false, Translation::phraseIn(choice, words[1]),
                        [] { QCoreApplication::exit(restartCode); }});
}

void Desktop::rememberLayout() {
    sources_.changeFile([this](Remembered& remembered) { remembered.layout = window_.currentLayout(); });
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

void Desktop::removeSource(SourceId id) {
    if (const SourceSpec* spec = sources_.find(id))
        confirmRemoval(window_,
                       phrase("Stop watching %1?\nIts settings and credentials are forgotten.").arg(spec->address),
                       [this, id] { sources_.remove(id); });
}

void Desktop::endDemo() {
    if (demo_ && control_)
        control_->dismissOverridesOf([this](const QString& origin) { return demo_->serves(origin); });
    demo_.reset();
}

void Desktop::runDemo(bool run) {
    endDemo();
    window_.setDemoRunning(run);
    if (run)
        demo_ = std::make_unique<DemoProcess>(sources_, [this](const QString& why) {
            window_.showNotice(MainWindow::Topic::Demo, why);
            QMetaObject::invokeMethod(
                &sources_, [this] { runDemo(false); }, Qt::QueuedConnection);
        });
}

} // namespace breakerboard
