#pragma once

#include <breakerboard/monitor/check/check_report.h>

namespace breakerboard {

/// Reads the files and judges them. A file that cannot be read is a finding too.
CheckReport check(const CheckRequest& request);

} // namespace breakerboard
