#include <QApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

// Tests need no display, and never touch the user's settings, keychain, proxy or pager.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    for (const char* variable : {"http_proxy", "https_proxy", "all_proxy", "HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY",
                                 "BREAKERBOARD_TOKEN", "BREAKERBOARD_WEBHOOK", "BREAKERBOARD_WEBHOOK_TOKEN",
                                 "BREAKERBOARD_ALERTMANAGER", "BREAKERBOARD_ALERTMANAGER_TOKEN"})
        qunsetenv(variable);
    qputenv("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("no-bus").toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
