#pragma once

#include <breakerboard/service/service.h>

namespace breakerboard::demo {

/// What every service of the shop has: breakers, and one port for its own pages and the library's endpoints.
class Application {
public:
    using Query = std::multimap<std::string, std::string>;

    Application(std::string name, int port, const std::string& token);

    const std::string& name() const { return name_; }
    std::string address() const { return "127.0.0.1:" + std::to_string(server_->port()); }
    Breakers& breakers() { return breakers_; }

    /// A BadRequest from `page` is answered with 400, and any other exception with 503.
    void serve(const std::string& path, std::function<std::string(const Query&)> page);
    void start() { server_->start(); }
    /// Returns when no page is being served any more.
    void stop();

private:
    std::string name_;
    Breakers breakers_;
    std::optional<HttpServer> server_;
    std::optional<Endpoints> endpoints_;
};

/// Throws BadRequest if the query has no such whole number.
long long numberIn(const Application::Query& query, const std::string& name);

} // namespace breakerboard::demo
