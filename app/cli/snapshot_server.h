#pragma once

#include <breakerboard/monitor/fleet/snapshot.h>
#include <breakerboard/service/endpoint/http_server.h>

#include <mutex>

namespace breakerboard {

/// Serves the latest snapshot over HTTP, on threads of its own.
class SnapshotServer {
public:
    /// Throws std::system_error if the port cannot be had. Requests wait for the first snapshot.
    SnapshotServer(const std::string& address, int port);

    int port() const { return server_.port(); }
    void publish(std::shared_ptr<const Snapshot> snapshot);

private:
    std::shared_ptr<const Snapshot> latest();

    std::mutex mutex_;
    std::shared_ptr<const Snapshot> latest_ = std::make_shared<const Snapshot>();
    HttpServer server_;
};

} // namespace breakerboard
