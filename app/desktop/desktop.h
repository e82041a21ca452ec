#pragma once

#include <breakerboard/desktop/demo_process.h>
#include <breakerboard/widgets/main_window.h>

namespace breakerboard {

/// Wires the window to the monitor, the settings and the demo.
class Desktop {
public:
    /// Sources given for this run, or the demo, stand in for the remembered ones, which stay remembered.
    struct Start {
        std::vector<SourceSpec> sources;
        bool demo = false;
        std::optional<bool> dark;
    };

    Desktop(const Clock& clock, SettingsFile file, const Start& start);

    MainWindow& window() { return window_; }
    void rememberLayout();

private:
    WindowLayout loadSettings(const Start& start);
    void editSource(std::optional<SourceId> id);
    void confirmRemoval(SourceId id);
    void runDemo(bool run);

    const Clock& clock_;
    SettingsFile file_;
    Remembered remembered_;
    QString settingsTrouble_;
    MainWindow window_;
    Monitor monitor_;
    SourceList sources_;
    std::unique_ptr<DemoProcess> demo_;
};

} // namespace breakerboard
