#include "support/post_receiver.h"
#include "support/qt_helpers.h"

#include <QProcess>

namespace breakerboard {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

class ServeAlerts : public testing::Test {
protected:
    void serve(const QStringList& options) {
        process.start(PROGRAMS "/breakerctl",
                      QStringList{"serve", "--port", "0", "shop=" + service.url()} + options);
    }
    bool ended() {
        return eventually([this] { return process.state() == QProcess::NotRunning; });
    }

    Scratch folder;
    StreamServer service{streamHead + commandEvent({{"isCircuitBreakerOpen", "true"}})};
    QProcess process;
};

TEST_F(ServeAlerts, ANoticeReachesTheTerminalTheHistoryAndEveryDestination) {
    PostReceiver webhook;
    PostReceiver alertmanager;
    const QString history = folder.filePath("history.db");
    const QString rules =
        folder.write("rules.json", R"({"version": 1, "rules": [{"name": "Mine", "when": "open"}]})");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("BREAKERBOARD_WEBHOOK", webhook.url("/hooks/s3cret"));
    process.setProcessEnvironment(environment);
    serve({"--alerts", rules, "--history", history, "--alertmanager", alertmanager.url()});
    ASSERT_TRUE(eventually([&] { return !webhook.posts.empty() && !alertmanager.posts.empty(); }));
    process.terminate();
    ASSERT_TRUE(ended());

    EXPECT_EQ(webhook.posts[0].body["title"].toString(), "Cmd in shop is open");
    EXPECT_EQ(alertmanager.posts[0].body[0]["labels"]["rule"].toString(), "Mine");
    const std::string told = process.readAllStandardError().toStdString();
    EXPECT_THAT(told, HasSubstr("alert: Cmd in shop is open"));
    EXPECT_THAT(told + contentsOf(history).toStdString(), Not(HasSubstr("s3cret")));
    process.start(PROGRAMS "/breakerctl", {"events", "--json", "--history", history});
    ASSERT_TRUE(ended());
    EXPECT_THAT(process.readAllStandardOutput().toStdString(), HasSubstr(R"("kind":"alert")"));
}

TEST_F(ServeAlerts, AWrongCallIsRefusedWithoutRepeatingTheAddress) {
    for (const QStringList& options : {QStringList{"--webhook", "chat.example/s3cret"},
                                       QStringList{"--alerts", folder.filePath("missing.json")}}) {
        serve(options);
        ASSERT_TRUE(ended());
        EXPECT_EQ(process.exitCode(), 2);
        EXPECT_THAT(process.readAllStandardError().toStdString(),
                    testing::AllOf(HasSubstr(options[0].toStdString()), Not(HasSubstr("s3cret"))));
    }
}

} // namespace
} // namespace breakerboard
