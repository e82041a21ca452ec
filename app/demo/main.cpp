#include "shop.h"

#include <CLI/CLI.hpp>
#include <curl/curl.h>
#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <cmath>
#include <csignal>

namespace breakerboard::demo {
namespace {

std::atomic<bool> signalled{false};

/// Waits a moment, and tells whether standard input has ended, if that is watched.
bool inputEndsSoon(bool watched) {
    pollfd input{watched ? STDIN_FILENO : -1, POLLIN, 0};
    std::array<char, 4096> ignored;
    return poll(&input, 1, 50) > 0 && read(STDIN_FILENO, ignored.data(), ignored.size()) <= 0;
}

void runShop(ShopOptions options, const Scenario& scenario, double seconds, bool untilInputEnds) {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { signalled = true; });
    curl_global_init(CURL_GLOBAL_DEFAULT);
    options.busy = scenario.busy;
    options.token = environmentVariable("BREAKERBOARD_TOKEN").value_or("");

    Shop shop(options);
    for (const Application& application : shop.applications())
        fmt::print("{}=http://{}/hystrix.stream\n", application.name(), application.address());
    fmt::print("ready\n");
    std::fflush(stdout);

    const Instant start = Clock::steady().now();
    const Scenario::Phase* current = nullptr;
    for (Duration elapsed{}; toSeconds(elapsed) < seconds && !signalled; elapsed = Clock::steady().now() - start) {
        if (const Scenario::Phase& phase = scenario.phaseAfter(elapsed); std::exchange(current, &phase) != &phase) {
            shop.suffer(phase.trouble);
            std::fputs(fmt::format("breakerdemo: {:.0f} s: {}\n", toSeconds(elapsed), phase.story).c_str(), stderr);
        }
        if (inputEndsSoon(untilInputEnds))
            break;
    }
}

int runDemo(int argc, char** argv) {
    ShopOptions options;
    std::map<std::string, const Scenario*> byName;
    for (const Scenario& scenario : scenarios())
        byName.emplace(scenario.name, &scenario);
    std::string scenario(scenarios().front().name);
    double seconds = std::numeric_limits<double>::infinity();
    bool untilInputEnds = false;

    CLI::App program("A small shop whose calls are guarded by circuit breakers, under its own traffic.\n"
                     "BREAKERBOARD_TOKEN turns on /actuator/env.",
                     "breakerdemo");
    program.set_version_flag("--version", "breakerdemo " BREAKERBOARD_VERSION);
    program.add_option("--port", options.port, "The first order service's port; 0 for free ones")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    program.add_option("--instances", options.instances, "How many order services")
        ->check(CLI::Range(1, 32))
        ->capture_default_str();
    program.add_option("--scenario", scenario, "What goes wrong")
        ->check(CLI::IsMember(byName))
        ->capture_default_str();
    program.add_option("--config", options.config,
                       "A .yml or .properties file for the order services; it is watched");
    program.add_option("--for", seconds, "Stop after so many seconds")
        ->check(CLI::NonNegativeNumber.description(""));
    program.add_flag("--until-stdin-closes", untilInputEnds, "Stop when standard input ends");
    try {
        program.parse(argc, argv);
        if (options.port + options.instances > 65536)
            throw CLI::ValidationError("--port", "the last instance's port would be above 65535");
        if (std::isnan(seconds))
            throw CLI::ValidationError("--for", "must be a number of seconds");
    } catch (const CLI::ParseError& error) {
        return program.exit(error) == 0 ? 0 : 2;
    }
    runShop(options, *byName.at(scenario), seconds, untilInputEnds);
    return 0;
}

} // namespace
} // namespace breakerboard::demo

int main(int argc, char** argv) {
    try {
        return breakerboard::demo::runDemo(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "breakerdemo: %s\n", error.what());
        return dynamic_cast<const breakerboard::ConfigError*>(&error) ? 2 : 1;
    }
}
