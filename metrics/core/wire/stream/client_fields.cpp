#include <breakerboard/core/text/parse_number.h>
#include <breakerboard/core/wire/stream/client_fields.h>
#include <breakerboard/core/wire/stream/event_fields.h>
#include <breakerboard/core/wire/stream/stream_extras.h>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

// Turbine sums integers and tallies strings, so counts go as the former and limits as the latter. It also keeps
// the fields of a server that has left the list: those are told by their old stamp.
namespace breakerboard::wire {
namespace {

constexpr double noBudget = std::numeric_limits<double>::infinity();

template <class Owner>
struct ClientField {
    std::string_view name;
    Figure Owner::*figure;
    double unitsPerFigure = 1;
    bool summable = true;
};

constexpr auto clientCounts =
    std::to_array<ClientField<ClientSample>>({{"calls", &ClientSample::calls},
                                              {"attempts", &ClientSample::attempts},
                                              {"serverAttempts", &ClientSample::serverAttempts}});
constexpr auto clientLimits =
    std::to_array<ClientField<ClientSample>>({{"servers", &ClientSample::servers},
                                              {"maxAttempts", &ClientSample::maxAttempts},
                                              {"budgetInMilliseconds", &ClientSample::budgetMs}});
/// Each name is followed by `@` and the server's address.
constexpr auto upstreamCounts = std::to_array<ClientField<UpstreamSample>>(
    {{"hosts", &UpstreamSample::hosts},
     {"blackedOutHosts", &UpstreamSample::blackedOutHosts},
     {"attempts", &UpstreamSample::attempts},
     {"failures", &UpstreamSample::failures},
     {"active", &UpstreamSample::active},
     {"totalMicroseconds", &UpstreamSample::totalMs, 1000},
     {"slowestMicroseconds", &UpstreamSample::slowestMs, 1000, false},
     {"blackoutMilliseconds", &UpstreamSample::blackoutLeftMs, 1, false}});

std::vector<const UpstreamSample*> mostTelling(const std::vector<UpstreamSample>& upstreams) {
    std::vector<const UpstreamSample*> chosen;
    chosen.reserve(upstreams.size());
    for (const UpstreamSample& upstream : upstreams)
        chosen.push_back(&upstream);
    if (chosen.size() > maxUpstreamsPerEvent) {
        std::ranges::stable_sort(chosen, std::greater(), [](const UpstreamSample* each) {
            return std::tuple(each->blackedOutHosts.valueOr(0), each->failures.valueOr(0),
                              each->attempts.valueOr(0));
        });
        chosen.resize(maxUpstreamsPerEvent);
    }
    return chosen;
}

/// The highest that any host has.
Figure highestLimit(simdjson::dom::element value) {
    HostTally tally = EventFields::tallyIn(value);
    if (std::string_view text; tally.empty() && value.get(text) == simdjson::SUCCESS)
        tally.emplace_back(text, 1);
    Figure highest;
    for (const auto& [text, hosts] : tally) {
        if (text == "unlimited")
            highest = noBudget;
        else if (const auto number = parseNumber<std::uint64_t>(text))
            highest = larger(highest, static_cast<double>(*number));
    }
    return highest;
}

/// Empty where hosts disagree.
std::string agreedText(simdjson::dom::element value) {
    std::string_view text;
    return std::string(value.get(text) == simdjson::SUCCESS && !text.starts_with('{') ? text : "");
}

struct StampedUpstream {
    UpstreamSample sample;
    Figure stamp;

    void read(std::string_view name, simdjson::dom::element value, int hosts) {
        if (name == "stamp")
            stamp = EventFields::numberIn(value);
        else if (name == "zone")
            sample.zone = agreedText(value);
        for (const auto& field : upstreamCounts)
            if (field.name == name && (field.summable || hosts == 1))
                sample.*field.figure = *EventFields::numberIn(value) / field.unitsPerFigure;
    }
};

std::shared_ptr<const ClientSample> clientIn(const EventFields::NamedValues& fields, int hosts) {
    const auto client = std::make_shared<ClientSample>();
    std::map<std::string_view, StampedUpstream> upstreams;
    Figure stamp;
    Figure listed;
    for (const auto& [name, value] : fields) {
        if (const std::size_t at = name.find('@'); at != std::string_view::npos) {
            upstreams[name.substr(at + 1)].read(name.substr(0, at), value, hosts);
            continue;
        }
        if (name == "service")
            client->service = agreedText(value);
        else if (name == "hosts" && *EventFields::numberIn(value) == hosts)
            client->hosts = hosts;
        else if (name == "stamp")
            stamp = EventFields::numberIn(value);
        else if (name == "listed")
            listed = EventFields::numberIn(value);
        for (const auto& field : clientCounts)
            if (field.name == name)
                (*client).*field.figure = EventFields::numberIn(value);
        for (const auto& field : clientLimits)
            if (field.name == name)
                (*client).*field.figure = highestLimit(value);
    }

    const auto addUp = [&] {
        Figure sum = 0;
        for (const auto& [address, upstream] : upstreams)
            sum += upstream.sample.hosts;
        return sum == listed;
    };
    if (!addUp())
        std::erase_if(upstreams, [&](const auto& each) { return each.second.stamp != stamp; });
    if (addUp())
        for (auto& [address, upstream] : upstreams)
            client->upstreams.emplace_back(std::move(upstream.sample)).address = address;
    return client->hosts > 0 ? client : nullptr;
}

} // namespace

ClientSample sampleOf(const ClientReport& report) {
    const auto figure = [](auto count) { return Figure(static_cast<double>(count)); };
    ClientSample client{.service = report.service,
                        .hosts = 1,
                        .calls = figure(report.calls),
                        .attempts = figure(report.attempts),
                        .serverAttempts = 0,
                        .servers = figure(report.upstreams.size()),
                        .maxAttempts = figure(report.maxAttempts),
                        .budgetMs = report.budget ? figure(report.budget->count()) : noBudget,
                        .upstreams = {}};
    for (const UpstreamReport& upstream : report.upstreams) {
        client.serverAttempts += figure(upstream.attempts);
        client.upstreams.push_back({.address = upstream.address,
                                    .zone = upstream.zone,
                                    .hosts = 1,
                                    .blackedOutHosts = upstream.blackoutLeft > 0s ? 1 : 0,
                                    .attempts = figure(upstream.attempts),
                                    .failures = figure(upstream.failures),
                                    .totalMs = toMilliseconds(upstream.totalLatency),
                                    .active = upstream.active,
                                    .slowestMs = toMilliseconds(upstream.slowest),
                                    .blackoutLeftMs = toMilliseconds(upstream.blackoutLeft)});
    }
    return client;
}

void writeClient(JsonWriter& json, const ClientSample& client, WallTime time) {
    std::string name;
    const auto key = [&](std::string_view field, std::string_view address = {}) -> JsonWriter& {
        return json.key(
            name.assign(extras::clientPrefix).append(field).append(address.empty() ? "" : "@").append(address));
    };
    const auto writeCounts = [&](const auto& fields, const auto& owner, std::string_view address) {
        for (const auto& field : fields)
            if (const Figure count = owner.*field.figure)
                key(field.name, address).value(std::llround(*count * field.unitsPerFigure));
    };
    const std::int64_t stamp = time.time_since_epoch() % 240h / 1ms; // Java's int must hold it.

    key("service").value(client.service);
    key("hosts").value(client.hosts);
    key("stamp").value(stamp);
    writeCounts(clientCounts, client, {});
    for (const auto& field : clientLimits)
        if (const Figure limit = client.*field.figure)
            key(field.name).value(*limit == noBudget ? "unlimited" : fmt::format("{:.0f}", *limit));

    Figure listed = 0;
    for (const UpstreamSample* upstream : mostTelling(client.upstreams)) {
        listed += upstream->hosts;
        key("stamp", upstream->address).value(stamp);
        if (!upstream->zone.empty())
            key("zone", upstream->address).value(upstream->zone);
        writeCounts(upstreamCounts, *upstream, upstream->address);
    }
    key("listed").value(std::llround(*listed));
}

std::shared_ptr<const ClientSample> readClient(const EventFields& event, int hosts) {
    return event.clientFields().empty() ? nullptr : clientIn(event.clientFields(), hosts);
}

std::shared_ptr<const ClientSample> readClient(const simdjson::dom::object& fields, int hosts) {
    EventFields::NamedValues named;
    for (const auto [name, value] : fields)
        if (name.starts_with(extras::clientPrefix))
            named.emplace_back(name.substr(extras::clientPrefix.size()), value);
    return clientIn(named, hosts);
}

} // namespace breakerboard::wire
