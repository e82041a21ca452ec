#pragma once

#include <breakerboard/monitor/fleet/snapshot.h>

#include <QWidget>

namespace breakerboard {

/// The head of the details: the whole name, the state, every note and every figure.
class EntryOverview final : public QWidget {
public:
    void setEntry(std::shared_ptr<const Entry> entry, Instant now);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height that it took.
    int draw(QPainter& painter) const;

    std::shared_ptr<const Entry> entry_;
    Instant now_;
};

} // namespace breakerboard
