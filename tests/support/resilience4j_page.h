#pragma once

#include <string>

namespace breakerboard::test {

/// What Micrometer publishes of one Resilience4j 2 breaker and its time limiter, after so many rounds of ten calls.
/// In each round seven succeed and three fail, one of them by a timeout, and every call takes 20 ms.
inline std::string resilience4jPage(long rounds, const std::string& state = "closed",
                                    const std::string& name = "stock") {
    std::string page = "# TYPE jvm_threads_live_threads gauge\njvm_threads_live_threads 31.0\n";
    const auto line = [&](const std::string& family, const std::string& label, double value) {
        page += "resilience4j_" + family + "{application=\"shop\"," + label + "name=\"" + name + "\",} " +
                std::to_string(value) + '\n';
    };
    for (const std::string each : {"closed", "open", "half_open", "forced_open", "disabled", "metrics_only"})
        line("circuitbreaker_state", "state=\"" + each + "\",", each == state ? 1 : 0);
    for (const auto& [kind, share] :
         {std::pair("successful", 7), std::pair("failed", 3), std::pair("ignored", 0)}) {
        const std::string label = "kind=\"" + std::string(kind) + "\",";
        line("circuitbreaker_calls_seconds_count", label, static_cast<double>(rounds * share));
        line("circuitbreaker_calls_seconds_sum", label, static_cast<double>(rounds * share) * 0.02);
    }
    line("circuitbreaker_not_permitted_calls_total", "kind=\"not_permitted\",", 0);
    line("circuitbreaker_failure_rate", "", -1);
    line("timelimiter_calls_total", "kind=\"timeout\",", static_cast<double>(rounds));
    line("bulkhead_available_concurrent_calls", "", 15);
    line("bulkhead_max_allowed_concurrent_calls", "", 25);
    return page;
}

} // namespace breakerboard::test
