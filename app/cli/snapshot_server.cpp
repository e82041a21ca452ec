#include "snapshot_server.h"

#include <breakerboard/monitor/report/snapshot_json.h>

#include <httplib.h>

namespace breakerboard {

SnapshotServer::SnapshotServer(const std::string& address, int port) : server_(address, port) {
    server_.routes().Get("/api/snapshot", [this](const httplib::Request&, httplib::Response& response) {
        response.set_header("Cache-Control", "no-store");
        // With a charset httplib does not compress, which for a browser would be Brotli at seconds a megabyte.
        response.set_content(toJson(*latest()), "application/json; charset=utf-8");
    });
}

void SnapshotServer::publish(std::shared_ptr<const Snapshot> snapshot) {
    {
        const std::scoped_lock lock(mutex_);
        latest_.swap(snapshot);
    }
    server_.start();
}

std::shared_ptr<const Snapshot> SnapshotServer::latest() {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

} // namespace breakerboard
