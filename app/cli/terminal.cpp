#include "terminal.h"

#include <breakerboard/monitor/report/wording.h>

#include <atomic>
#include <csignal>
#include <iostream>

namespace breakerboard {
namespace {

std::atomic<bool> stopSignalled = false;

} // namespace

bool printOut(std::string_view text) {
    if (std::cout << text << std::flush)
        return true;
    printMessage("the output could not be written.");
    return false;
}

void printMessage(const QString& message) {
    std::cerr << "breakerctl: " + wording::plain(message.toStdString()).toStdString() + '\n';
}

void catchStopSignals() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { stopSignalled = true; });
}

bool askedToStop() {
    return stopSignalled;
}

} // namespace breakerboard
