// serve, history, events, export and record, as processes.
#include "run_program.h"
#include "support/stream_server.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <sys/resource.h>

namespace breakerboard {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

class Serving : public testing::Test {
protected:
    Serving() {
        frames.callOnTimeout([this] { service.send(frame); });
        frames.start(100);
    }

    /// Starts a server on the history, and returns its port.
    QString serve(QProcess& process) {
        process.start(PROGRAMS "/breakerctl",
                      {"serve", "--port", "0", "--history", history,
                       "shop=http://ops:s3cret@" + service.hostAndPort() + "/hystrix.stream"});
        EXPECT_TRUE(tells(process, "/api/snapshot"));
        return QRegularExpression(R"(127\.0\.0\.1:(\d+)/api)").match(told[&process]).captured(1);
    }
    bool tells(QProcess& process, const QString& text) {
        return eventually([&] { return (told[&process] += process.readAllStandardError()).contains(text); });
    }
    static QJsonDocument served(const QString& port) {
        QTcpSocket socket;
        socket.connectToHost("127.0.0.1", port.toUShort());
        socket.write("GET /api/snapshot HTTP/1.1\r\nConnection: close\r\n\r\n");
        EXPECT_TRUE(eventually([&] { return socket.state() == QTcpSocket::UnconnectedState; }));
        const QByteArray reply = socket.readAll();
        return QJsonDocument::fromJson(reply.mid(reply.indexOf("\r\n\r\n")));
    }
    static bool servesTheCircuit(const QString& port) {
        return eventually([&] { return served(port)["circuits"][0]["ratePerSecond"] == 10; });
    }
    static int stop(QProcess& process) {
        process.terminate();
        EXPECT_TRUE(eventually([&] { return process.state() == QProcess::NotRunning; }));
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }
    Ran read(QStringList arguments) const { return runProgram("breakerctl", arguments << "--history" << history); }
    bool recorded(const QString& state) const {
        return eventually([&] { return read({"history", "--json"}).json()["circuits"][0]["state"] == state; });
    }

    Scratch folder;
    QString history = folder.filePath("new folder/history.db");
    std::string frame = commandEvent();
    StreamServer service;
    QTimer frames;
    std::map<QProcess*, QString> told;
    QProcess server;
};

TEST_F(Serving, WhatAReaderSawSurvivesAKillAndARestart) {
    const QString port = serve(server);
    EXPECT_TRUE(servesTheCircuit(port));
    ASSERT_TRUE(recorded("closed"));
    frame = commandEvent({{"isCircuitBreakerOpen", "true"}});
    ASSERT_TRUE(recorded("open"));
    const QJsonDocument seen = read({"history", "--json"}).json();
    server.kill();
    server.waitForFinished();

    frame = commandEvent();
    QProcess again;
    serve(again);
    ASSERT_TRUE(recorded("closed"));
    EXPECT_EQ(stop(again), 0);
    const auto time = QDateTime::fromMSecsSinceEpoch(seen["time"].toInteger()).toUTC();
    EXPECT_EQ(read({"history", "--json", "--at", time.toString(Qt::ISODateWithMs)}).json(), seen);
    const Ran events = read({"events", "--json", "--key", "Cmd", "--from", "-1h30m"});
    EXPECT_THAT(events.out, HasSubstr(R"("kind":"opened","application":"shop","key":"Cmd")"));
    EXPECT_THAT(contentsOf(history).toStdString(), Not(HasSubstr("s3cret")));

    const Ran before = read({"history", "--json", "--at", "-2d"});
    EXPECT_EQ(before.status, 1);
    EXPECT_THAT(before.json()["error"].toString().toStdString(), HasSubstr("Nothing was being recorded"));

    const QString incident = folder.filePath("incident.db");
    EXPECT_EQ(read({"export", "--incident", incident}).status, 0);
    EXPECT_THAT(read({"export", "--csv", incident}).errors, HasSubstr("--force"));
    EXPECT_EQ(runProgram("breakerctl", {"history", "--history", incident}).out, read({"history"}).out);
}

TEST_F(Serving, ASecondWriterSaysSoAndServesAllTheSameButATakenPortIsTheEnd) {
    const QString port = serve(server);
    ASSERT_TRUE(recorded("closed"));
    QProcess second;
    EXPECT_TRUE(servesTheCircuit(serve(second)));
    EXPECT_TRUE(tells(second, "another Breakerboard is writing"));
    EXPECT_EQ(stop(second), 0);

    const Ran third = runProgram("breakerctl", {"serve", "--port", port, service.url()});
    EXPECT_EQ(third.status, 1);
    EXPECT_THAT(third.errors, HasSubstr("Address already in use"));
    EXPECT_EQ(stop(server), 0);
}

TEST_F(Serving, GoesOnWhenTheFileCannotGrow) {
    server.setChildProcessModifier([] {
        const rlimit limit{4096, 4096};
        ::setrlimit(RLIMIT_FSIZE, &limit);
    });
    const QString port = serve(server);
    EXPECT_TRUE(tells(server, "the disk may be full"));
    EXPECT_TRUE(servesTheCircuit(port));
    EXPECT_EQ(stop(server), 0);
}

TEST(Record, SavesWholeEventsAcrossConnectionsAndReplacesNothing) {
    const std::string first = "ping: \n\n" + commandEvent();
    StreamServer service([&, connections = 0](const std::string& request) mutable {
        if (!request.starts_with("GET /hystrix.stream"))
            return httpReply(200, "<html>\n\nWelcome\n\n");
        return ++connections == 1 ? httpReply(200, first + "data: {\"cut") : streamHead + poolEvent();
    });
    const Scratch folder;
    const QString path = folder.filePath("saved.sse");
    QProcess recorder;
    recorder.start(PROGRAMS "/breakerctl", {"record", service.hostAndPort(), "--output", path});
    EXPECT_TRUE(eventually([&] { return contentsOf(path).toStdString() == first + poolEvent(); }));
    recorder.terminate();
    ASSERT_TRUE(recorder.waitForFinished());
    EXPECT_EQ(recorder.exitCode(), 0);

    EXPECT_EQ(runProgram("breakerctl", {"record", service.url(), "-o", path}).status, 1);
    service.stop();
    EXPECT_EQ(runProgram("breakerctl", {"record", service.url(), "-o", path, "--force", "--for", "0"}).status, 1);
    EXPECT_EQ(runProgram("breakerctl", {"snapshot", "--json", path}).json()["sources"][0]["events"], 2);
}

TEST(HistoryCommands, AWrongCallExits2) {
    for (const QStringList& call : {QStringList{"serve", "x"},
                                    {"serve", "--port", "70000", "x"},
                                    {"serve", "--port", "0", "--history", "", "x"},
                                    {"serve", "--port", "0", "--history", "h", "--history-size", "5KB", "x"},
                                    {"history", "--at", "teatime"},
                                    {"events", "--from", "-1m", "--to", "-2m"},
                                    {"export"},
                                    {"export", "--csv", "a", "--incident", "b"},
                                    {"record", "brakes.sse"}})
        EXPECT_EQ(runProgram("breakerctl", call).status, 2) << call.join(' ').toStdString();
}

} // namespace
} // namespace breakerboard
