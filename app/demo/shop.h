#pragma once

#include "traffic.h"

#include <deque>

namespace breakerboard::demo {

struct ShopOptions {
    int port = 0; ///< Of the first order service; the others follow it. With 0 each takes a free one.
    int instances = 3;
    std::string config;
    std::string token;
    bool busy = true;
};

/// Order services in front of a product service and an account service, each listening on a port of its own.
class Shop {
public:
    /// Throws if a port is taken or the configuration is bad.
    explicit Shop(const ShopOptions& options);
    ~Shop();

    const std::deque<Application>& applications() const { return applications_; }
    void suffer(Trouble trouble) { conditions_.trouble = trouble; }

private:
    Conditions conditions_;
    std::deque<OrderService> orders_;
    std::deque<Application> applications_; ///< Destroyed before `orders_`, which late work may still be using.
    std::deque<Traffic> traffic_;
};

} // namespace breakerboard::demo
