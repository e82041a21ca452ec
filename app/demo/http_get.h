#pragma once

#include <stop_token>
#include <string>

namespace breakerboard::demo {

/// The body of a successful reply. Anything else throws, and a stop request ends the wait at once.
std::string httpGet(const std::string& url, const std::stop_token& stop);

} // namespace breakerboard::demo
