#include "order_service.h"

#include "chance.h"
#include "http_get.h"

#include <breakerboard/service/threads/pause.h>

#include <fmt/format.h>

namespace breakerboard::demo {

OrderService::OrderService(Application& application, std::string products, std::string accounts,
                           std::stop_token closing)
    : breakers_(application.breakers()),
      builtInServers_{{"product-service", std::move(products)}, {"account-service", std::move(accounts)}},
      closing_(std::move(closing)),
      detail_(
          breakers_, {.key = "productDetails", .scope = CollapserScope::Global}, details_,
          [this](const std::vector<int>& ids, const std::stop_token& stop) {
              const auto fetch =
                  get("product-service", fmt::format("/product/details?ids={}", fmt::join(ids, ",")));
              return std::vector(ids.size(), fetch(stop));
          },
          [](int, const Failure&) { return "ask us"; }) {
    // For the calls of the group that bring no fallback of their own.
    breakers_.setGroupFallback("product-service", [] { return std::string("our best sellers"); });

    application.serve("/getProductInfoList",
                      [this](const auto& query) { return getProductInfoList(numberIn(query, "number")); });
    application.serve("/browse", [this](const auto& query) { return browse(numberIn(query, "customer")); });
    application.serve("/checkOut", [this](const auto& query) {
        return checkOut(numberIn(query, "customer"), numberIn(query, "coupon"));
    });
}

std::string_view OrderService::tunedSettings() {
    return R"yaml(
hystrix:
  command:
    "ProductClient#search(String)":
      execution.isolation.thread.timeoutInMilliseconds: 400
    getRecommendations:
      execution.isolation.thread.timeoutInMilliseconds: 300
    "AccountClient#get(Long)":
      execution.isolation.thread.timeoutInMilliseconds: 2000
    "AccountClient#charge(Order)":
      circuitBreaker.requestVolumeThreshold: 10
  threadpool:
    product-service.coreSize: 20
    account-service.coreSize: 7
    payments.coreSize: 8
    recommendations.coreSize: 8
  collapser:
    productDetails.timerDelayInMilliseconds: 60
)yaml";
}

std::string OrderService::getProductInfoList(long long number) const {
    const auto tooBusy = [](const Failure& failure) { return "too busy, try again later: " + failure.message(); };
    if (number % 2 == 0)
        return productInfo_.execute([] { return std::string("success"); }, tooBusy);
    return productInfo_.execute(get("product-service", "/product/listForOrder"), tooBusy);
}

std::string OrderService::browse(long long customer) const {
    const RequestScope request;
    checkSession();
    // These three kinds of call run side by side.
    auto found = search_.queue(get("product-service", "/product/search"));
    auto recommended = recommend_.queue(get("product-service", "/product/recommended"));
    std::array details{detail_.queue(oneTo(40)), detail_.queue(oneTo(40))};
    const std::string who = account(customer);
    return fmt::format("{}: {} ({}, {}), and perhaps {}", who, found.get(), details[0].get(), details[1].get(),
                       recommended.get());
}

std::string OrderService::checkOut(long long customer, long long coupon) const {
    const RequestScope request;
    checkSession();
    account(customer);
    coupon_.execute([coupon](const std::stop_token& stop) {
        pauseFor(around(4ms), stop);
        if (coupon % 10 == 0)
            throw BadRequest("that coupon has expired");
    });
    // The fallback is itself a command.
    const std::string payment = charge_.execute(get("account-service", "/account/charge"), [this] {
        return chargeLater_.execute([](const std::stop_token& stop) {
            pauseFor(around(6ms), stop);
            return "to be charged later";
        });
    });
    const std::string who = account(customer);
    return fmt::format("{}: {}\n{}", who, payment, request->logText());
}

/// A second look-up within the request is answered from its cache.
std::string OrderService::account(long long customer) const {
    return account_.executeCached(std::to_string(customer),
                                  get("account-service", fmt::format("/account?id={}", customer)),
                                  [] { return "guest"; });
}

void OrderService::checkSession() const {
    session_.execute([](const std::stop_token& stop) { pauseFor(around(2ms), stop); }, [] {});
}

std::function<std::string(const std::stop_token&)> OrderService::get(const std::string& service,
                                                                     const std::string& path) const {
    const auto servers = listItems(breakers_.settings().find(service + ".ribbon.listOfServers").value_or(""));
    const std::string& server = servers.empty() ? builtInServers_.at(service) : servers[turn_++ % servers.size()];
    return [url = server + path, closing = closing_](const std::stop_token& stop) {
        std::stop_source either;
        const auto giveUp = [&] { either.request_stop(); };
        const std::stop_callback onTimeout(stop, giveUp);
        const std::stop_callback onClosing(closing, giveUp);
        return httpGet(url, either.get_token());
    };
}

} // namespace breakerboard::demo
