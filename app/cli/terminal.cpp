#include "terminal.h"

#include <breakerboard/monitor/report/wording.h>

#include <iostream>

namespace breakerboard {

bool printOut(std::string_view text) {
    if (std::cout << text << std::flush)
        return true;
    printMessage("the output could not be written.");
    return false;
}

void printMessage(const QString& message) {
    std::cerr << "breakerctl: " + wording::plain(message.toStdString()).toStdString() + '\n';
}

} // namespace breakerboard
