#include "commands/push_commands.h"

#include "control_run.h"
#include "options/shared_options.h"
#include "terminal.h"

#include <breakerboard/monitor/report/change_report.h>
#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/options/process.h>

#include <poll.h>
#include <unistd.h>

#include <iostream>

namespace breakerboard {
namespace {

using Stage = control::Delivery::Stage;

constexpr int nothingSent = 2;

template <class Command>
int refusalsToStatus(Command command) {
    try {
        return command();
    } catch (const control::Refusal& refusal) {
        printMessage(QString::fromUtf8(refusal.what()));
        return nothingSent;
    }
}

/// The streams are read meanwhile, so that they are fresh when the answer comes.
std::string askOperator(ControlRun& run, const QString& question) {
    std::cerr << question.toStdString() << std::flush;
    run.until([] {
        pollfd input{STDIN_FILENO, POLLIN, 0};
        return ::poll(&input, 1, 0) != 0 || askedToStop();
    });
    std::string answer;
    if (!askedToStop())
        std::getline(std::cin, answer);
    return inLowerCase(withoutBlanks(answer));
}

void sendAndProve(control::Push& push, ControlRun& run, std::size_t most) {
    if (!askedToStop())
        push.send(most);
    const std::size_t involved = push.deliveries().size() - push.count(Stage::Planned);
    Instant told = Clock::steady().now();
    run.until([&] {
        push.observe(run.evidence());
        if (const Instant now = Clock::steady().now(); push.busy() && now - told >= 2s) {
            printMessage(QStringLiteral("%1 of %2 settled…").arg(push.count(Stage::Settled)).arg(involved));
            told = now;
        }
        // Stopping between two steps could leave a pool, or other people's overrides, half done.
        return !push.busy() || (askedToStop() && push.count(Stage::Sending) == 0);
    });
}

} // namespace

PushCommands::PushCommands(CLI::App& program, int& exitStatus) {
    CLI::App& pushing = *program.add_subcommand("push", "Change settings of running services, and prove it");
    sources_.addTo(pushing)->required();
    const auto repeatable = [&](const char* name, std::vector<std::string>& values, const char* type,
                                const char* help) {
        pushing.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
    };
    repeatable("--set", sets_, "NAME=VALUE", "Set a property, by its full name; may be repeated");
    repeatable("--unset", unsets_, "NAME", "Take an override away; may be repeated");
    repeatable("--application", selection_.applications, "NAME", "Only this application; may be repeated");
    repeatable("--instance", selection_.instances, "HOST:PORT", "Only this instance; may be repeated");
    pushing.add_flag("--unseen-key", selection_.allowUnseenKeys, "The key is right, though no stream shows it yet");
    addCommonTo(pushing);
    pushing.callback([this, &exitStatus] { exitStatus = refusalsToStatus([this] { return push(); }); });

    CLI::App& undoing = *program.add_subcommand("undo", "Give each instance back what it had before a change");
    undoing.add_option("change", change_, "Its number, as push and audit print it")
        ->type_name("CHANGE")
        ->required();
    sources_.addTo(undoing)->description("Only where their streams need a credential, or are behind a collector");
    addCommonTo(undoing);
    undoing.callback([this, &exitStatus] { exitStatus = refusalsToStatus([this] { return undo(); }); });
}

void PushCommands::addCommonTo(CLI::App& command) {
    addJson(command, json_);
    auto* yes = command.add_flag("-y,--yes", yes_, "Do not ask");
    command.add_flag("--dry-run", dryRun_, "Show the plan, and change nothing")->excludes(yes);
    command.add_flag("--one-first", oneFirst_, "Go on to the other instances only if one has taken it");
    command.footer("A bearer token for the settings is taken from BREAKERBOARD_TOKEN.\n" + command.get_footer());
}

int PushCommands::push() const {
    control::Wishes wishes;
    for (const std::string_view set : sets_) {
        const std::size_t equals = set.find('=');
        if (equals == std::string_view::npos)
            throw control::Refusal("--set takes NAME=VALUE, with no spaces around the equals sign.");
        wishes.push_back(control::wishToSet(set.substr(0, equals), set.substr(equals + 1)));
    }
    for (const std::string& name : unsets_)
        wishes.push_back(control::wishToRemove(name));
    if (wishes.empty())
        throw control::Refusal("Say what to change, with --set NAME=VALUE or --unset NAME.");
    control::requireConsistent(wishes);

    ControlRun run(sources_.sources());
    control::AuditLog log;
    const auto overrides = unsets_.empty() ? std::vector<control::Override>() : control::overridesIn(log);
    control::Selection selection = selection_;
    for (const control::Override& pushed : overrides)
        selection.overridden.insert(pushed.name.full());
    control::Request request = control::requestFor(wishes, selection, run.evidence());
    control::recallEarlierValues(request, overrides);
    return carryOut(std::move(request), run, log);
}

int PushCommands::undo() const {
    control::AuditLog log;
    control::Request request = control::requestToUndo(log.change(change_));
    std::vector<control::Place> places;
    for (const control::Order& order : request.orders)
        places.push_back(order.place);
    ControlRun run(ControlRun::sourcesAt(places, sources_.sources(), sources_.optionsAlone()));
    return carryOut(std::move(request), run, log);
}

int PushCommands::carryOut(control::Request request, ControlRun& run, control::AuditLog& log) const {
    control::Push push(std::move(request), run.evidence(), run.access(), log, Clock::steady());
    catchStopSignals();
    // With nobody to ask, an instance that hangs over its listing need not hold up the rest.
    const bool atOnce = yes_ && !oneFirst_;
    do {
        run.until([&] {
            push.observe(run.evidence());
            return push.count(Stage::Reading) == 0 || (atOnce && !askedToStop() && push.count(Stage::Planned) > 0);
        });
        if (atOnce && !askedToStop())
            push.send();
    } while (push.count(Stage::Reading) > 0);
    if (dryRun_)
        return printOut(json_ ? toJson(push) : planText(push)) && push.failures() == 0 ? 0 : 1;

    const std::size_t planned = push.count(Stage::Planned);
    if (push.failures() < push.deliveries().size() || !yes_)
        (json_ ? std::cerr : std::cout) << planText(push) << std::flush;
    const bool canAsk = ::isatty(STDIN_FILENO) != 0;
    std::string answer = "y";
    if (!yes_ && canAsk && planned > 0)
        answer = askOperator(
            run, planned == 1 ? "Send it? [y/N] "
                              : QStringLiteral("Send it to %1 instances? [y, 1 for one first, N] ").arg(planned));
    if ((!yes_ && !canAsk) || (answer != "y" && answer != "yes" && answer != "1")) {
        printMessage(canAsk ? "Nothing was changed."
                            : "Nothing was changed: there is no terminal to ask on. Add --yes.");
        if (json_)
            printOut(toJson(push));
        return nothingSent;
    }

    if (planned > 1 && (oneFirst_ || answer == "1")) {
        const std::size_t failedBefore = push.failures();
        sendAndProve(push, run, 1);
        if (push.failures() > failedBefore || askedToStop() ||
            (!yes_ && !askOperator(run, "One instance has taken it. Send it to the rest? [y/N] ").starts_with('y')))
            return report(push);
    }
    sendAndProve(push, run, SIZE_MAX);
    return report(push);
}

int PushCommands::report(const control::Push& push) const {
    const bool printed = printOut(json_ ? toJson(push) : resultText(push));
    if (!push.logTrouble().isEmpty())
        printMessage(push.logTrouble());
    const auto& deliveries = push.deliveries();
    if (std::ranges::any_of(deliveries, [](const auto& each) { return each.needsToken(); }))
        printMessage("Give a token in BREAKERBOARD_TOKEN, or a password in the address.");
    if (std::ranges::any_of(deliveries, [](const auto& each) { return each.mayHaveChanged(); }))
        printMessage(QStringLiteral("This is change %1. To take it back: breakerctl undo %1").arg(push.id()));
    return printed && std::ranges::all_of(deliveries, [](const auto& each) { return each.outcome().succeeded(); })
               ? 0
               : 1;
}

} // namespace breakerboard
