#include "service/service_fixture.h"

#include <breakerboard/core/wire/stream_decoder.h>
#include <breakerboard/core/wire/stream_writer.h>

#include <simdjson.h>

#include <iomanip>
#include <sstream>

// What the library writes, as the dashboard reads it.
namespace breakerboard {
namespace {

/// The first event of a service's next frame.
std::string firstEventOf(Breakers& breakers) {
    const std::string frame = wire::streamFrame(breakers.report());
    return frame.substr(6, frame.find('\n') - 6);
}

/// Turbine 1's rules: integers are summed, also one level down, and a field that a host stops sending keeps its
/// last value; anything else is tallied as text.
class TurbineModel {
public:
    void hear(int host, const std::string& json) {
        simdjson::dom::parser parser;
        for (const auto [name, value] : simdjson::dom::object(parser.parse(json))) {
            const std::string field(name);
            if (value.is_object())
                for (const auto [inner, number] : simdjson::dom::object(value))
                    nested_[field][std::string(inner)][host] = number;
            else if (value.is_int64())
                numbers_[field][host] = value;
            else
                texts_[field][host] =
                    value.is_string() ? std::string(value.get_string().value()) : simdjson::minify(value);
        }
        numbers_.erase("currentTime");
    }

    std::string event() const {
        std::ostringstream out;
        out << '{' << sums(numbers_);
        for (const auto& [field, numbers] : nested_)
            out << ',' << std::quoted(field) << ":{" << sums(numbers) << '}';
        for (const auto& [field, byHost] : texts_) {
            Numbers tally;
            for (const auto& [host, text] : byHost)
                tally[text][host] = 1;
            out << ',' << std::quoted(field) << ':'
                << std::quoted(tally.size() == 1 ? tally.begin()->first : '{' + sums(tally) + '}');
        }
        return out.str() + '}';
    }

private:
    using Numbers = std::map<std::string, std::map<int, std::int64_t>>;

    static std::string sums(const Numbers& numbers) {
        std::string text;
        for (const auto& [field, byHost] : numbers) {
            std::int64_t sum = 0;
            for (const auto& [host, number] : byHost)
                sum += number;
            text += (text.empty() ? "\"" : ",\"") + field + "\":" + std::to_string(sum);
        }
        return text;
    }

    Numbers numbers_;
    std::map<std::string, Numbers> nested_;
    std::map<std::string, std::map<int, std::string>> texts_;
};

class RoundTrip : public testing::Test {
protected:
    Command on(Breakers& host) { return {host, {.key = "Cmd", .timeout = 1h}}; }

    void call(Breakers& host, int times, Duration latency) {
        while (times-- > 0)
            on(host).execute([&] { clock.advance(latency); });
    }

    void openAndStartTrial(Breakers& host) {
        host.settings().set("hystrix.command.Cmd.circuitBreaker.requestVolumeThreshold", "1");
        host.settings().set("hystrix.command.Cmd.circuitBreaker.sleepWindowInMilliseconds", "0");
        on(host).execute(failingWork, [] { return 0; });
        clock.advance(1ms);
        on(host).queue([](const std::stop_token& stop) { Gate().pass(stop); });
    }

    wire::CommandSample decode(const std::string& json) {
        return *std::get<wire::Report<wire::CommandSample>>(decoder.decode(json, clock.now())).sample;
    }

    static std::map<std::string, int> hostsByValue(const wire::Sample& sample, std::string_view name) {
        std::map<std::string, int> hosts;
        for (const wire::SettingValue& setting : *sample.settings)
            if (setting.property->name == name)
                hosts[setting.value] = setting.hosts;
        return hosts;
    }

    ManualClock clock;
    Breakers a{clock};
    Breakers b{clock};
    Breakers c{clock};
    wire::StreamDecoder decoder;
};

TEST_F(RoundTrip, AYoungServiceHasItsTrueRateItsExactLatenciesAndEverySetting) {
    a.settings().set("hystrix.command.default.fallback.enabled", "false");
    call(a, 1, 400us);
    EXPECT_FALSE(decode(firstEventOf(a)).rate.known());
    call(a, 39, 400us);
    clock.advance(2s);

    const wire::CommandSample sample = decode(firstEventOf(a));
    EXPECT_EQ(*sample.rate, 20);
    EXPECT_EQ(*sample.lifetime[wire::Outcome::Success], 40);
    EXPECT_EQ(*sample.histogram, on(a).report().latency);
    EXPECT_NEAR(*sample.latency.percentiles[wire::Rank::P99], 0.4, 0.007);
    EXPECT_EQ(hostsByValue(sample, "fallback.enabled"), (std::map<std::string, int>{{"false", 1}}));
    for (const Property& property : catalogue())
        if (property.scope == Scope::Command && !property.defaultValue.empty()) {
            EXPECT_EQ(hostsByValue(sample, property.name).size(), 1U) << property.name;
        }
}

TEST_F(RoundTrip, ATrialShowsAsHalfOpen) {
    openAndStartTrial(a);
    const wire::CommandSample sample = decode(firstEventOf(a));
    EXPECT_EQ(sample.states[wire::CircuitState::HalfOpen], 1U);
    EXPECT_EQ(sample.openHosts(), 1);
}

TEST_F(RoundTrip, TheExtrasSurviveBeingSummedOverThreeHosts) {
    TurbineModel turbine;
    const std::array hosts{&a, &b, &c};
    const auto summed = [&] {
        for (std::size_t host = 0; host < hosts.size(); ++host)
            turbine.hear(static_cast<int>(host), firstEventOf(*hosts[host]));
        return decode(turbine.event());
    };
    for (Breakers* host : hosts)
        call(*host, 1, 7s);
    summed();
    clock.advance(70s); // Those latencies leave the window, and must leave the sums.

    b.settings().set("hystrix.command.Cmd.fallback.enabled", "false");
    call(a, 97, 10ms);
    call(b, 2, 900ms);
    openAndStartTrial(c);
    clock.advance(1s);
    const wire::CommandSample sample = summed();

    LatencyHistogram merged;
    for (Breakers* host : hosts)
        merged += on(*host).report().latency;
    EXPECT_EQ(sample.hosts, 3);
    EXPECT_EQ(*sample.rate, 10);
    EXPECT_EQ(*sample.lifetime[wire::Outcome::Success], 102);
    ASSERT_TRUE(sample.histogram);
    EXPECT_EQ(*sample.histogram, merged);
    EXPECT_NEAR(*sample.latency.percentiles[wire::Rank::P99], 900, 15);
    EXPECT_FALSE(sample.latency.approximate);
    EXPECT_EQ(sample.states[wire::CircuitState::HalfOpen], 1U);
    EXPECT_EQ(sample.states[wire::CircuitState::Closed], 2U);
    EXPECT_EQ(hostsByValue(sample, "fallback.enabled"), (std::map<std::string, int>{{"false", 1}, {"true", 2}}));

    // A host that restarts leaves its old bins in Turbine's sums.
    Breakers restarted(clock);
    call(restarted, 1, 1ms);
    turbine.hear(0, firstEventOf(restarted));
    const wire::CommandSample stale = decode(turbine.event());
    EXPECT_FALSE(stale.histogram);
    EXPECT_TRUE(stale.latency.approximate);
}

} // namespace
} // namespace breakerboard
