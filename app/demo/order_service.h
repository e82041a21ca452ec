#pragma once

#include "application.h"

namespace breakerboard::demo {

/// One instance of the shop's front, which guards every call that it makes. It is the library's worked example.
class OrderService {
public:
    /// The addresses are those of the back ends, unless `<service>.ribbon.listOfServers` names others.
    OrderService(Application& application, std::string products, std::string accounts, std::stop_token closing);

    /// The tuning that goes with the generated traffic, as a service would keep it in its `application.yml`.
    static std::string_view tunedSettings();

    /// At once for an even number. For an odd one it waits for a call that takes two seconds.
    std::string getProductInfoList(long long number) const;
    std::string browse(long long customer) const;
    std::string checkOut(long long customer, long long coupon) const;

private:
    /// Work that gets a page from a back end. It owns all that it needs, since it may outlive its call.
    std::function<std::string(const std::stop_token&)> get(const std::string& service,
                                                           const std::string& path) const;
    std::string account(long long customer) const;
    void checkSession() const;

    Breakers& breakers_;
    std::map<std::string, std::string> builtInServers_;
    std::stop_token closing_;
    mutable std::atomic<std::size_t> turn_{0};

    Command productInfo_{breakers_, {.key = "getProductInfoList", .group = "product-service"}};
    Command search_{breakers_, {.key = "ProductClient#search(String)", .group = "product-service"}};
    Command details_{breakers_, {.key = "ProductClient#details(List)", .group = "product-service"}};
    Command recommend_{breakers_,
                       {.key = "getRecommendations", .group = "product-service", .pool = "recommendations"}};
    Command account_{breakers_, {.key = "AccountClient#get(Long)", .group = "account-service"}};
    Command charge_{breakers_,
                    {.key = "AccountClient#charge(Order)", .group = "account-service", .pool = "payments"}};
    Command chargeLater_{breakers_,
                         {.key = "queueChargeForLater", .group = "local", .isolation = Isolation::Semaphore}};
    Command session_{breakers_, {.key = "readSession", .group = "local", .isolation = Isolation::Semaphore}};
    Command coupon_{breakers_, {.key = "validateCoupon", .group = "local", .isolation = Isolation::Semaphore}};
    Collapser<int, std::string> detail_;
};

} // namespace breakerboard::demo
