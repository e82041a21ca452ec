#include "options/alert_options.h"

#include "options/shared_options.h"
#include "terminal.h"

#include <breakerboard/monitor/alerts/alert_wording.h>

namespace breakerboard {
namespace {

QByteArray variableFor(std::size_t kind) {
    return "BREAKERBOARD_" + QByteArray(destinationKindNames.at(kind)).toUpper();
}

} // namespace

void AlertOptions::addTo(CLI::App& command) {
    const std::string group = "Alerts";
    addFile(command, "--alerts", path_, "The rules; the window's by default")
        ->check(CLI::Validator(CLI::ExistingFile).description(""))
        ->group(group);
    for (std::size_t kind = 0; kind < urls_.size(); ++kind)
        command
            .add_option(
                std::string("--") + destinationKindNames[kind], urls_[kind],
                "Send alerts there; may be repeated. Other users can see options,\nso give a secret one in " +
                    variableFor(kind).toStdString())
            ->type_name("URL")
            ->allow_extra_args(false)
            ->group(group);
}

std::vector<Destination> AlertOptions::destinations() const {
    std::vector<Destination> found;
    for (std::size_t kind = 0; kind < urls_.size(); ++kind) {
        const auto add = [&](const QString& origin, const QString& url, const QString& token) {
            try {
                found.push_back(Destination::parse(static_cast<Destination::Kind>(kind), url, token));
            } catch (const SpecError& error) {
                throw SpecError(origin + ": " + error.what());
            }
        };
        for (const std::string& url : urls_[kind])
            add(QString("--") + destinationKindNames[kind], QString::fromStdString(url), {});
        const QByteArray variable = variableFor(kind);
        const QString token = qEnvironmentVariable((variable + "_TOKEN").constData());
        if (const QString url = qEnvironmentVariable(variable.constData()); !url.isEmpty())
            add(variable, url, token);
        else if (!token.isEmpty())
            throw SpecError(QStringLiteral("%1_TOKEN goes only to the address in %1, which is not set.")
                                .arg(QString::fromLatin1(variable)));
    }
    return found;
}

std::unique_ptr<Alerter> AlertOptions::start(const Clock& clock, std::function<void(Event)> log) const {
    const auto noticed = [log = std::move(log)](const Notice& notice) {
        printMessage("alert: " + wording::oneLine(notice));
        for (const Event& event : wording::eventsOf(notice))
            log(event);
    };
    const auto troubled = [](const QString& trouble) {
        printMessage(trouble.isEmpty() ? "alerts work as they should again." : trouble);
    };
    auto alerter = std::make_unique<Alerter>(clock, RulesFile(path_), Alerter::Listener{noticed, troubled});
    alerter->doWithoutKeychain();
    for (const Destination& destination : destinations())
        alerter->addForThisRun(destination);
    return alerter;
}

} // namespace breakerboard
