#include "run_program.h"
#include "support/fake_spring.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTimer>

namespace breakerboard {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

QStringList pushResults(const Ran& ran) {
    QStringList results;
    for (const auto instance : ran.json()["instances"].toArray())
        results << instance.toObject()["result"].toString();
    return results;
}

TEST(PushCommands, ChangeTheLibraryProveItAndTakeItBack) {
    qputenv("BREAKERBOARD_TOKEN", "sesame");
    QProcess demo;
    demo.start(PROGRAMS "/breakerdemo",
               {"--port", "0", "--instances", "2", "--scenario", "quiet", "--until-stdin-closes"});
    QStringList sources;
    ASSERT_TRUE(eventually([&] {
        while (demo.canReadLine())
            if (const QString line = demo.readLine().trimmed(); line.startsWith("order-service=http"))
                sources << line;
        return sources.size() == 2;
    }));
    const auto control = [&](const QStringList& arguments) { return runProgram("breakerctl", arguments); };
    const QStringList sets{
        "--set", "hystrix.command.getProductInfoList.execution.isolation.thread.timeoutInMilliseconds=4000",
        "--set", "product-service.ribbon.ReadTimeout=3456"};
    const auto push = [&](const QStringList& options) {
        return control(QStringList{"push", "--json"} + sets + options + sources);
    };

    EXPECT_THAT(pushResults(push({"--dry-run"})), ElementsAre("planned", "planned"));
    const Ran unasked = push({});
    EXPECT_EQ(unasked.status, 2);
    EXPECT_THAT(unasked.errors, HasSubstr("no terminal"));
    EXPECT_EQ(control(QStringList{"push", "--yes", "--set", "ribbon.readTimeout=5"} + sources).status, 2);
    EXPECT_EQ(control({"audit"}).out, "No changes.\n");

    const Ran pushed = push({"--yes", "--one-first"});
    EXPECT_EQ(pushed.status, 0) << pushed.out;
    EXPECT_THAT(pushResults(pushed), ElementsAre("verified", "verified"));
    EXPECT_THAT(control({"overrides", "--yaml"}).out, HasSubstr("product-service.ribbon.ReadTimeout: 3456\n"));

    const Ran undone = control({"undo", "--json", "--yes", pushed.json()["change"].toString()});
    EXPECT_THAT(pushResults(undone), ElementsAre("verified", "verified"));
    EXPECT_EQ(control({"overrides"}).out, "No overrides.\n");

    qputenv("BREAKERBOARD_TOKEN", "wrong");
    const Ran denied = push({"--yes"});
    EXPECT_EQ(denied.status, 1);
    EXPECT_THAT(pushResults(denied), ElementsAre("refused", "refused"));
    EXPECT_EQ(control({"audit", "--json"}).json()["changes"].toArray().size(), 3);
    qunsetenv("BREAKERBOARD_TOKEN");
    demo.closeWriteChannel();
    demo.waitForFinished();
}

TEST(PushCommands, WaitForTheFrameThatFollowsJavasFirstPing) {
    FakeSpring service(2);
    service.pingsFirst = true;
    QTimer frames;
    frames.callOnTimeout([&] {
        if (!service.server.requests.empty())
            service.server.send(service.frame());
    });
    frames.start(400);
    const Ran ran = runProgram("breakerctl", {"push", "--json", "--dry-run", "--set",
                                              "hystrix.threadpool.Pool.coreSize=25", service.url()});
    EXPECT_THAT(ran.out, HasSubstr("the maximum is raised first"));
}

} // namespace
} // namespace breakerboard
