#include "run_program.h"
#include "support/post_receiver.h"

namespace breakerboard {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

class ServeAlerts : public testing::Test {
protected:
    Scratch folder;
    StreamServer service{streamHead + commandEvent({{"isCircuitBreakerOpen", "true"}})};
};

TEST_F(ServeAlerts, ANoticeReachesTheTerminalTheHistoryAndEveryDestination) {
    PostReceiver webhook;
    PostReceiver alertmanager;
    const QString history = folder.filePath("history.db");
    const QString rules =
        folder.write("rules.json", R"({"version": 1, "rules": [{"name": "Mine", "when": "open"}]})");
    Program process;
    process.serve(
        {"--alerts", rules, "--history", history, "--alertmanager", alertmanager.url(), "shop=" + service.url()},
        {{"BREAKERBOARD_WEBHOOK", webhook.url("/hooks/s3cret")}});
    ASSERT_TRUE(eventually([&] { return !webhook.posts.empty() && !alertmanager.posts.empty(); }));
    ASSERT_EQ(process.stop(), 0);

    EXPECT_EQ(webhook.posts[0].body["title"].toString(), "Cmd in shop is open");
    EXPECT_EQ(alertmanager.posts[0].body[0]["labels"]["rule"].toString(), "Mine");
    const std::string told = process.told();
    EXPECT_THAT(told, HasSubstr("alert: Cmd in shop is open"));
    EXPECT_THAT(told + contentsOf(history).toStdString(), Not(HasSubstr("s3cret")));
    EXPECT_THAT(runProgram("breakerctl", {"events", "--json", "--history", history}).out,
                HasSubstr(R"("kind":"alert")"));
}

TEST_F(ServeAlerts, AWrongCallIsRefusedWithoutRepeatingTheAddress) {
    for (const QStringList& options : {QStringList{"--webhook", "chat.example/s3cret"},
                                       QStringList{"--alerts", folder.filePath("missing.json")}}) {
        const Ran ran = runProgram("breakerctl", QStringList{"serve", "--port", "0", service.url()} + options);
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.errors, testing::AllOf(HasSubstr(options[0].toStdString()), Not(HasSubstr("s3cret"))));
    }
}

} // namespace
} // namespace breakerboard
