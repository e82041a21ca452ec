#pragma once

#include <breakerboard/desktop/source_list.h>

#include <QProcess>

#include <set>

namespace breakerboard {

/// Runs `breakerdemo` and watches its streams, for as long as this object lives.
class DemoProcess {
public:
    /// `failed` is told why, if the demo does not start or ends by itself.
    DemoProcess(SourceList& sources, std::function<void(const QString&)> failed);
    ~DemoProcess();
    DemoProcess(const DemoProcess&) = delete;
    DemoProcess& operator=(const DemoProcess&) = delete;

    const std::set<SourceId>& sources() const { return added_; }

private:
    void readStreams();

    SourceList& sources_;
    std::set<SourceId> added_;
    QProcess process_;
};

} // namespace breakerboard
