#include <breakerboard/service/service.h>

#include <iostream>

// Links every part of the library: the breaker, the endpoints and the client, whose service has no servers.
// NOLINTNEXTLINE(bugprone-exception-escape): an error should end the check.
int main() {
    breakerboard::Breakers breakers;
    const breakerboard::Endpoints endpoints(breakers, {.port = 0});
    breakerboard::HttpClient http(breakers);
    const auto fallback = [] { return breakerboard::HttpResponse{.body = "fallback"}; };
    std::cout << http.get("http://prices/1", fallback).body << '\n';
}
