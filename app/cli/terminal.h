#pragma once

#include <QString>

namespace breakerboard {

/// To the standard output. If that fails, it says so and returns false.
bool printOut(std::string_view text);
/// One line on the standard error.
void printMessage(const QString& message);

} // namespace breakerboard
