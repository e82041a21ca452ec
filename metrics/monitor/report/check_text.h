#pragma once

#include <breakerboard/monitor/check/check_report.h>

namespace breakerboard {

std::string toText(const CheckReport& report);

} // namespace breakerboard
