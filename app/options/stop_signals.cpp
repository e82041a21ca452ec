#include <breakerboard/options/stop_signals.h>

#include <atomic>
#include <csignal>

namespace breakerboard {
namespace {

std::atomic<bool> stopSignalled = false;

} // namespace

void catchStopSignals() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { stopSignalled = true; });
}

bool askedToStop() {
    return stopSignalled;
}

} // namespace breakerboard
