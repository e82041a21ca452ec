#pragma once

#include <QObject>

#include <memory>

namespace breakerboard {

/// Keeps its owner to one round of questions to history at a time, as the window asks faster than history answers.
class Inquiry {
public:
    bool underWay() const { return context_ != nullptr; }
    /// Gives the context to ask with.
    const QObject* begin() { return (context_ = std::make_unique<QObject>()).get(); }
    /// Answers that have yet to come are dropped.
    void end() { context_.reset(); }

private:
    std::unique_ptr<QObject> context_;
};

} // namespace breakerboard
