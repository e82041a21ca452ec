#pragma once

namespace breakerboard {

/// From now on SIGINT and SIGTERM only make `askedToStop` true, so that a program can finish its work.
void catchStopSignals();
bool askedToStop();

} // namespace breakerboard
