#pragma once

#include <chrono>
#include <thread>

/// Waits for another thread or process to make the condition true. Only a failing test waits long.
template <class Condition>
bool eventually(Condition holds) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline)
            return false;
        std::this_thread::sleep_for(1ms);
    }
    return true;
}
