#pragma once

#include "back_ends.h"
#include "order_service.h"

namespace breakerboard::demo {

/// Customers who come to one instance at random, and keep coming however slow it is.
class Traffic {
public:
    Traffic(const OrderService& orders, const Conditions& conditions);

private:
    void visit() const;

    const OrderService& orders_;
    const Conditions& conditions_;
    ThreadPool customers_;
    std::jthread arrivals_;
};

} // namespace breakerboard::demo
