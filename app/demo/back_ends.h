#pragma once

#include "application.h"
#include "scenario.h"

namespace breakerboard::demo {

/// What the back ends' made-up databases and payment provider are like just now.
struct Conditions {
    std::atomic<Trouble> trouble{Trouble::None};
    std::stop_source closing;
};

void serveProducts(Application& application, const Conditions& conditions);
void serveAccounts(Application& application, const Conditions& conditions);

} // namespace breakerboard::demo
