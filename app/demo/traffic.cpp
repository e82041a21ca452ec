#include "traffic.h"

#include "chance.h"

#include <breakerboard/service/threads/pause.h>

namespace breakerboard::demo {

Traffic::Traffic(const OrderService& orders, const Conditions& conditions)
    : orders_(orders), conditions_(conditions), arrivals_([this](const std::stop_token& stop) {
          while (pauseFor(around(36ms), stop))
              customers_.post([this] { visit(); });
      }) {}

void Traffic::visit() const {
    const int errand = oneTo(100);
    try {
        if (errand <= 46) {
            orders_.browse(oneTo(5000));
        } else if (errand <= 68) {
            orders_.checkOut(oneTo(5000), oneTo(100));
        } else {
            const bool odd = conditions_.trouble == Trouble::SlowCatalog && happens(0.3);
            orders_.getProductInfoList(2LL * oneTo(100) + (odd ? 1 : 0));
        }
    } catch (const std::runtime_error&) { // The customer leaves. The command has counted why.
    }
}

} // namespace breakerboard::demo
