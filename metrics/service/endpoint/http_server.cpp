#include <breakerboard/service/endpoint/http_connection.h>
#include <breakerboard/service/endpoint/http_server.h>
#include <breakerboard/service/threads/thread_pool.h>

#include <fmt/core.h>
#include <httplib.h>

#include <future>
#include <system_error>

namespace breakerboard {
namespace {

class ConnectionThreads final : public httplib::TaskQueue {
public:
    ConnectionThreads() { threads_.resize({.maximum = 512}); }

    void enqueue(std::function<void()> connection) override { threads_.post(std::move(connection)); }
    void shutdown() override { threads_.join(); }

private:
    ThreadPool threads_;
};

/// httplib holds only a plain body of declared length to its limit, and reads any other into memory whole.
httplib::Server::HandlerResponse refuseUnboundedBody(const httplib::Request& request, httplib::Response& response) {
    const bool bodiless = request.method == "GET" || request.method == "HEAD" || request.method == "DELETE";
    if ((bodiless || request.has_header("Content-Length")) && !request.has_header("Transfer-Encoding") &&
        !request.has_header("Content-Encoding"))
        return httplib::Server::HandlerResponse::Unhandled;
    response.status = 411;
    response.set_content("Send the body with a Content-Length, neither chunked nor compressed.\n", "text/plain");
    return httplib::Server::HandlerResponse::Handled;
}

} // namespace

class HttpServer::Listener : public httplib::Server {
public:
    Listener(const std::string& address, int wanted) : port(wanted) {
        new_task_queue = [] { return new ConnectionThreads; };
        // Not httplib's SO_REUSEPORT, under which a second server would quietly take half of the requests.
        set_socket_options([](socket_t socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof yes);
        });
        set_tcp_nodelay(true);
        set_write_timeout(2s); // A connection takes this for its reads too.
        set_payload_max_length(std::size_t{1} << 20);
        set_pre_routing_handler(refuseUnboundedBody);

        errno = EINVAL; // For failures that set none, such as a name that does not resolve.
        const bool bound = wanted == 0 ? (port = bind_to_any_port(address)) > 0
                                       : wanted > 0 && wanted <= UINT16_MAX && bind_to_port(address, wanted);
        if (!bound)
            throw std::system_error(errno, std::generic_category(),
                                    fmt::format("cannot listen on {}:{}", address, wanted));
        ::listen(svr_sock_, SOMAXCONN); // httplib's backlog of 5 drops connections that come together.
    }

    int port;
    std::stop_source stopping;
    std::future<bool> accepting;

private:
    /// One request only: what is left of a refused body must not be read as the next.
    bool process_and_close_socket(socket_t socket) override {
        HttpConnection connection(socket, std::chrono::seconds(write_timeout_sec_), stopping.get_token());
        bool closed = false;
        return process_request(connection, true, closed, [&](httplib::Request&) { connection.headersEnded(); });
    }
};

HttpServer::HttpServer(const std::string& address, int port)
    : listener_(std::make_unique<Listener>(address, port)) {}

HttpServer::~HttpServer() {
    // httplib closes its socket only in `stop`, which does nothing unless the server is running.
    start();
    listener_->stopping.request_stop();
    listener_->stop();
    listener_->accepting.wait();
}

int HttpServer::port() const {
    return listener_->port;
}

httplib::Server& HttpServer::routes() {
    return *listener_;
}

void HttpServer::start() {
    if (listener_->accepting.valid())
        return;
    listener_->accepting = std::async(std::launch::async, [this] { return listener_->listen_after_bind(); });
    while (!listener_->is_running() && listener_->accepting.wait_for(100us) == std::future_status::timeout) {
    }
}

} // namespace breakerboard
