#pragma once

#include <memory>
#include <string>

namespace httplib {
class Server;
}

namespace breakerboard {

/// A cpp-httplib server on threads of its own. Each connection gets a thread, so streams starve no other request.
class HttpServer {
public:
    /// Takes the port, or a free one for 0. Throws std::system_error if it cannot be had.
    HttpServer(const std::string& address, int port);
    /// Waits for the handlers in progress, but for no client.
    ~HttpServer();

    int port() const;
    /// Add handlers before `start`.
    httplib::Server& routes();
    void start();

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

} // namespace breakerboard
