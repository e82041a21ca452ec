#include "serve_command.h"

#include "past_options.h"
#include "snapshot_server.h"
#include "source_news.h"
#include "terminal.h"

#include <breakerboard/monitor/monitor.h>
#include <breakerboard/options/stop_signals.h>

#include <QEventLoop>

namespace breakerboard {

ServeCommand::ServeCommand(CLI::App& program, int& exitStatus) {
    CLI::App& command =
        *program.add_subcommand("serve", "Watch with no window: serve the figures, record them, and alert");
    sources_.addTo(command)->required();
    command.add_option("--port", port_, "The port to listen on; 0 for any free one")
        ->required()
        ->check(CLI::Range(0, 65535));
    command.add_option("--bind", address_, "The address to listen on; 127.0.0.1 by default")->type_name("ADDRESS");
    CLI::Option* history = addFile(command, "--history", history_.path, "Record into this file");
    command
        .add_option("--history-size", history_.sizeCap, "The most that it may take, such as 500MB; 1GB by default")
        ->type_name("SIZE")
        ->transform(CLI::AsSizeValue(true).description(""))
        ->check(CLI::Range(10e6, 1e15).description("at least 10MB"))
        ->needs(history);
    alerts_.addTo(command);
    addDuration(command, duration_, "Stop after this long");
    command.callback([this, &exitStatus] { exitStatus = run(); });
}

int ServeCommand::run() const {
    const std::vector<SourceSpec> sources = sources_.sources();
    const Clock& clock = Clock::steady();
    std::optional<History> history;
    const std::unique_ptr<Alerter> alerter = alerts_.start(clock, [&](Event event) {
        if (history)
            history->log(std::move(event));
    });
    catchStopSignals();
    std::optional<SnapshotServer> server;
    try {
        server.emplace(address_, port_);
    } catch (const std::system_error& error) {
        printMessage(QString::fromUtf8(error.what()) + '.');
        return 1;
    }
    QUrl url("http:///api/snapshot");
    url.setHost(QString::fromStdString(address_));
    url.setPort(server->port());
    printMessage("serving " + url.toString());

    if (!history_.path.isEmpty())
        history.emplace(history_, [this](const QString& trouble) {
            printMessage(trouble.isEmpty() ? "recording to " + history_.path + " again." : trouble);
        });

    const Instant end = duration_ ? clock.now() + *duration_ : Instant::max();
    SourceNews news;
    QEventLoop loop;
    // Every snapshot is handed on here.
    Monitor monitor(clock, [&](const std::shared_ptr<const Snapshot>& snapshot) {
        server->publish(snapshot);
        news.tell(*snapshot);
        alerter->observe(*snapshot);
        if (history)
            history->record(snapshot);
        if (askedToStop() || snapshot->time >= end)
            loop.quit();
    });
    for (SourceId id = 0; id < sources.size(); ++id)
        monitor.set(id, sources[id]);
    loop.exec();
    alerter->finish();
    return 0;
}

} // namespace breakerboard
