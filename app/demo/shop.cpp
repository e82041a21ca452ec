#include "shop.h"

namespace breakerboard::demo {

Shop::Shop(const ShopOptions& options) {
    // The fixed ports first, so that no free port turns out to be one of them.
    for (int instance = 0; instance < options.instances; ++instance)
        applications_.emplace_back("order-service", options.port == 0 ? 0 : options.port + instance, options.token);
    Application& products = applications_.emplace_back("product-service", 0, options.token);
    Application& accounts = applications_.emplace_back("account-service", 0, options.token);
    serveProducts(products, conditions_);
    serveAccounts(accounts, conditions_);

    for (Application& front : applications_) {
        if (&front == &products)
            break;
        LiveSettings& settings = front.breakers().settings();
        if (!orders_.empty())
            settings.onWarning([](const std::string&) {}); // The first instance has said it.
        if (options.busy)
            settings.loadText("shop.yml", std::string(OrderService::tunedSettings()));
        if (!options.config.empty())
            settings.watch(options.config);
        orders_.emplace_back(front, products.address(), accounts.address(), conditions_.closing.get_token());
    }

    for (Application& application : applications_)
        application.start();
    if (options.busy)
        for (const OrderService& orders : orders_)
            traffic_.emplace_back(orders, conditions_);
}

Shop::~Shop() {
    conditions_.closing.request_stop();
    traffic_.clear();
    for (Application& application : applications_)
        application.stop();
}

} // namespace breakerboard::demo
