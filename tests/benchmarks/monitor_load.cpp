// The monitor as the window runs it, with nobody looking at its snapshots. The arguments are sources.
#include <breakerboard/monitor/monitor.h>
#include <breakerboard/options/command_line.h>

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace breakerboard;
    prepareProcess();
    const QCoreApplication application(argc, argv);
    Monitor monitor(Clock::steady(), [](const auto&) {});
    SourceId id = 0;
    for (const QString& source : QCoreApplication::arguments().mid(1))
        monitor.set(id++, parseSource(source));
    return QCoreApplication::exec();
}
