#pragma once

namespace breakerboard {

/// Keeps the screen saver off for as long as it lives, on desktops that have freedesktop.org's service for that.
class ScreenAwake {
public:
    ScreenAwake();
    ~ScreenAwake();
    ScreenAwake(const ScreenAwake&) = delete;
    ScreenAwake& operator=(const ScreenAwake&) = delete;
};

} // namespace breakerboard
