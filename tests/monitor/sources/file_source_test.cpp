#include "support/events.h"
#include "support/watch_rig.h"

#include <QStringEncoder>

#include <sys/stat.h>

namespace breakerboard {
namespace {

using namespace test;

TEST(FileSource, ReadsAFileAsPeopleSaveIt) {
    const QString clean = QString::fromStdString(commandEvent({{"rollingCountSuccess", "1"}}) + commandEvent());
    const auto encoded = [&](QStringConverter::Encoding encoding) {
        return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(clean));
    };
    for (const QByteArray& bytes :
         {encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE), clean.trimmed().toUtf8(),
          QString(clean).replace("\n", "\r\n").toUtf8(), QString(clean).replace("\n\n", "\n").toUtf8(),
          ("HTTP/1.1 200 OK\r\n\r\n" + clean + R"(data: {"type":"Hys)").toUtf8()}) {
        const Scratch folder;
        WatchRig rig;
        rig.add(folder.write("an odd=name.sse", bytes.toStdString()));
        const auto snapshot = rig.finish();
        EXPECT_EQ(snapshot->sources[0].events, 2U);
        EXPECT_EQ(snapshot->sources[0].rejected, 0U);
        EXPECT_EQ(*snapshot->circuits.at(0)->rate, 10);
    }
}

TEST(FileSource, SaysWhyAFileGivesNothing) {
    const Scratch folder;
    const auto reasonFor = [](const QString& path) {
        WatchRig rig;
        rig.add(path);
        return rig.problem().reason;
    };
    EXPECT_EQ(reasonFor(folder.filePath("missing.sse")), Reason::Unreadable);
    EXPECT_EQ(reasonFor(folder.path()), Reason::Unreadable);
    EXPECT_EQ(reasonFor(folder.write("empty.sse", "")), Reason::NotAStream);
    EXPECT_EQ(reasonFor(QString::fromStdString(dataFile("java-hystrix-utilization"))), Reason::NotAStream);
    EXPECT_EQ(reasonFor(folder.write("program", "\177ELF\n:\1\2\n")), Reason::NotAStream);
    EXPECT_EQ(reasonFor(folder.write("idle.sse", "ping: \n\n")), Reason::NoCommands);
}

TEST(FileSource, ReplaysAtTheRecordedPaceAndHoldsTheLastMoment) {
    const Scratch folder;
    WatchRig rig(Pace::AsRecorded);
    rig.add(folder.write("two.sse", commandEvent() + commandEvent({{"currentTime", "1700000002000"},
                                                                   {"rollingCountSuccess", "190"}})));
    rig.advance(1999ms);
    EXPECT_EQ(*rig.watch.snapshot()->circuits.at(0)->rate, 10);
    EXPECT_EQ(rig.source().playback, Playback::Playing);
    rig.advance(1ms);
    rig.advance(1h);
    EXPECT_EQ(*rig.watch.snapshot()->circuits.at(0)->rate, 20);
    EXPECT_EQ(rig.source().playback, Playback::Ended);
}

TEST(PipeSource, AStreamThatEndsAfterAWhileIsLostAndNotHeld) {
    const Scratch folder;
    const QString path = folder.filePath("pipe");
    ASSERT_EQ(::mkfifo(qPrintable(path), 0600), 0);
    WatchRig rig;
    rig.add(path);
    QFile writer(path);
    ASSERT_TRUE(writer.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    writer.write(commandEvent().c_str());
    ASSERT_TRUE(rig.untilState(SourceState::Live));
    rig.advance(2s);
    writer.close();
    rig.finish();
    rig.advance(2s);
    EXPECT_EQ(rig.source().state, SourceState::Stale);
    EXPECT_EQ(rig.problem().reason, Reason::Closed);
}

} // namespace
} // namespace breakerboard
