#include <breakerboard/monitor/fleet/instance.h>

#include <utility>

namespace breakerboard {

Instance::Instance(Fleet& fleet, SourceId source, std::string application)
    : fleet_(fleet), application_(std::move(application)) {
    link_.source = source;
}

/// Calls `visit(roster, scope, key, member)`, and drops the member if that returns true.
template <class Visitor>
void Instance::forEachMember(Visitor visit) {
    const auto visitAll = [&]<class Sample>(Roster<Sample>& roster, Scope scope) {
        auto& members = std::get<Members<Sample>>(members_);
        for (auto each = members.begin(); each != members.end();) {
            const bool drop = visit(roster, scope, each->first, each->second);
            if (drop)
                roster.leave(each->second);
            each = drop ? members.erase(each) : std::next(each);
        }
    };
    visitAll(fleet_.roster<wire::CommandSample>(), Scope::Command);
    visitAll(fleet_.roster<wire::PoolSample>(), Scope::ThreadPool);
    visitAll(fleet_.roster<wire::CollapserSample>(), Scope::Collapser);
}

Instance::~Instance() {
    clear();
}

void Instance::clear() {
    forEachMember([](auto&&...) { return true; });
}

template <class Sample>
typename Roster<Sample>::Member& Instance::take(Instant now, const wire::Report<Sample>& report) {
    auto& members = std::get<Members<Sample>>(members_);
    auto found = members.find(report.names.key);
    if (found == members.end()) {
        found = members.try_emplace(std::string(report.names.key)).first;
        found->second.link = &link_;
        fleet_.roster<Sample>().join(found->second, application_, report.names.key);
    }
    auto& member = found->second;
    if constexpr (std::is_same_v<Sample, wire::CommandSample>) {
        const Sample* before = now < member.liveUntil() ? member.sample.get() : nullptr;
        member.opening = followOpening(member.opening, before, *report.sample, now);
    }
    fleet_.roster<Sample>().update(member, report);
    return member;
}

template <class Sample>
void Instance::report(Instant now, const wire::Report<Sample>& report, bool resent, Duration age) {
    const Instant heard = now - age;
    auto& member = take(heard, report);
    member.freshness.arrive(heard, report.frameSeconds);
    member.followsLink = linkSpeaks_ = !resent;
    allowance_ = resent ? member.freshness.allowance() : Freshness::allowanceFor(report.frameSeconds);
    member.expiry = heard + allowance_;
    liveUntil_ = std::max(liveUntil_, member.expiry);
    sendingTime_ += std::min(now - std::exchange(lastReport_, now).value_or(now), allowance_);
    member.sentAfter = sendingTime_;
    hear(now);
}

template void Instance::report(Instant, const wire::Report<wire::CommandSample>&, bool, Duration);
template void Instance::report(Instant, const wire::Report<wire::PoolSample>&, bool, Duration);
template void Instance::report(Instant, const wire::Report<wire::CollapserSample>&, bool, Duration);

template <class Sample>
void Instance::relay(const wire::Report<Sample>& report, const Relayed& relayed) {
    auto& member = take(relayed.now, report);
    member.freshness.arrive(relayed.heard, report.frameSeconds);
    member.expiry = relayed.liveUntil;
    member.frame = relayed.frame;
}

template void Instance::relay(const wire::Report<wire::CommandSample>&, const Relayed&);
template void Instance::relay(const wire::Report<wire::PoolSample>&, const Relayed&);
template void Instance::relay(const wire::Report<wire::CollapserSample>&, const Relayed&);

void Instance::dropKeysNotIn(std::uint32_t frame) {
    forEachMember([frame](auto&, Scope, const auto&, const auto& member) { return member.frame != frame; });
}

void Instance::hear(Instant now) {
    if (!linkSpeaks_)
        return;
    if (now >= link_.aliveUntil) // Keys that had gone stale with the connection come back with it.
        invalidate();
    link_.aliveUntil = liveUntil_ = now + allowance_;
}

void Instance::setHostsHeard(int hosts) {
    if (std::exchange(link_.hostsHeard, hosts) != hosts)
        invalidate();
}

// The next connection vouches only for the keys that it sends.
void Instance::disconnect() {
    forEachMember([this](auto&, Scope, const auto&, auto& member) {
        if (std::exchange(member.followsLink, false)) {
            member.expiry = link_.hostsHeard == 0 ? Instant() : link_.aliveUntil;
            member.sentAfter = sendingTime_;
        }
        member.freshness.interrupt();
        return false;
    });
    if (link_.hostsHeard == 0) {
        liveUntil_ = {};
        link_.hostsHeard.reset();
    }
    linkSpeaks_ = false;
}

void Instance::expire() {
    forEachMember([](auto& roster, Scope, const auto&, auto& member) {
        member.expiry = Instant::min();
        roster.invalidate(member);
        return false;
    });
    liveUntil_ = {};
}

void Instance::hold(Instant now) {
    link_.heldAt = now;
    invalidate();
}

void Instance::invalidate() {
    forEachMember([](auto& roster, Scope, const auto&, const auto& member) {
        roster.invalidate(member);
        return false;
    });
}

void Instance::dropRetiredKeys(const std::function<void(Scope, std::string_view)>& dropped) {
    constexpr auto retiredAfter = 5min;
    if (sendingTime_ < nextRetirement_)
        return;
    nextRetirement_ = sendingTime_ + 10s;
    forEachMember([&](auto&, Scope scope, std::string_view key, const auto& member) {
        const bool retired = !member.followsLink && sendingTime_ - member.sentAfter > retiredAfter;
        if (retired)
            dropped(scope, key);
        return retired;
    });
}

bool Instance::live(Instant now) const {
    return link_.hostsHeard != 0 && link_.heldAt.value_or(now) < liveUntil_;
}

int Instance::hostsSummed() const {
    int most = 0;
    for (const auto& [key, member] : std::get<Members<wire::CommandSample>>(members_))
        if (member.followsLink)
            most = std::max(most, member.sample->hosts);
    return most;
}

} // namespace breakerboard
