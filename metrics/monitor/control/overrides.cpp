#include <breakerboard/core/wire/json_writer.h>
#include <breakerboard/monitor/control/overrides.h>
#include <breakerboard/monitor/report/wording.h>

#include <QRegularExpression>

#include <set>

namespace breakerboard::control {
namespace {

using Standing = Override::Standing;

Standing standingOf(const Override& pushed, const std::vector<Evidence::Subject>& shown,
                    const std::optional<Environment>& listing) {
    if (std::any_of(shown.begin(), shown.end(), [&](const auto& subject) { return subject.value == pushed.value; }))
        return Standing::InForce;
    if (pushed.result == Result::Pending)
        return Standing::Unconfirmed;
    if ((!shown.empty() && pushed.result == Result::Verified) ||
        (listing && !listing->holds(pushed.name.full(), pushed.value)))
        return Standing::Lost;
    if (!shown.empty())
        return Standing::Masked;
    return listing ? Standing::InForce : Standing::Unconfirmed;
}

void addForcedCircuits(std::vector<Override>& overrides, const Snapshot& snapshot) {
    std::set<std::pair<std::string, std::string>> known;
    for (const Override& pushed : overrides)
        if (pushed.standing == Standing::InForce)
            known.emplace(pushed.place.url, pushed.name.full());
    for (const auto& circuit : snapshot.circuits)
        for (const auto& [state, flag] : {std::pair(wire::CircuitState::ForcedOpen, forceOpen),
                                          std::pair(wire::CircuitState::ForcedClosed, forceClosed)}) {
            if (circuit->figures->states[state] == 0)
                continue;
            const SettingName name{findProperty(Scope::Command, flag), circuit->name->key};
            const std::string ofAll = SettingName{name.property, std::string(defaultKey)}.full();
            for (const auto& instance : circuit->instances)
                if (const Place place = placeOf(*snapshot.source(instance.source));
                    instance.figures->states[state] > 0 && !known.contains({place.url, name.full()}) &&
                    !known.contains({place.url, ofAll}))
                    overrides.push_back(
                        {place, name, "true", "false", 0, {}, {}, Result::Verified, Standing::InForce});
        }
}

/// Bare where YAML would read it back as it is; else as a JSON string, which is YAML too.
QString yamlScalar(const std::string& text) {
    static const QRegularExpression bare(R"(\A[A-Za-z0-9][\w.#(),-]*\z)");
    if (bare.match(QString::fromStdString(text)).hasMatch())
        return QString::fromStdString(text);
    std::string quoted;
    wire::JsonWriter(quoted).value(text);
    return QString::fromStdString(quoted);
}

} // namespace

std::vector<Override> overridesIn(const std::vector<Change>& changes) {
    std::map<std::pair<std::string, std::string>, Override> active;
    for (const Change& change : changes)
        for (const Outcome& outcome : change.outcomes)
            for (const Edit& edit : outcome.edits) {
                const auto name = SettingName::parse(edit.name);
                const std::pair where(edit.name, outcome.place.url);
                if (edit.untouched || !name)
                    continue;
                if (edit.way == Edit::Way::Remove) {
                    if (outcome.succeeded())
                        active.erase(where);
                    continue;
                }
                const auto earlier = active.find(where);
                const bool stacked = earlier != active.end() && edit.earlierOverride == earlier->second.value;
                if (edit.way == Edit::Way::WriteBack && !outcome.succeeded() && stacked)
                    continue;
                const auto beneath = stacked ? earlier->second.beneath : edit.before;
                active.insert_or_assign(where, Override{outcome.place, *name, edit.value.value_or(""), beneath,
                                                        change.id, change.time, change.who, outcome.result,
                                                        edit.way == Edit::Way::WriteBack ? Standing::WrittenBack
                                                                                         : Standing::Unconfirmed});
            }
    std::vector<Override> overrides;
    overrides.reserve(active.size());
    for (auto& each : active)
        overrides.push_back(std::move(each.second));
    return overrides;
}

void OverrideWatch::setLogged(std::vector<Override> logged) {
    logged_ = std::move(logged);
    listings_.clear();
}

const OverrideWatch::Listing& OverrideWatch::listingOf(const SourceStatus& source, const Evidence& evidence) {
    Listing& listing = listings_[placeOf(source).url];
    if (source.broken() || source.state == SourceState::Connecting) {
        listing.actuator.reset();
        listing.environment.reset();
        listing.reading = false;
    } else if (listing.actuator) {
        listing.actuator->poll();
    } else if (!obstacleTo(source, evidence.snapshot(), access_)) {
        listing.reading = true;
        listing.actuator.emplace(reachOf(source, evidence.snapshot(), access_), clock_)
            .read([&listing](std::optional<Environment> environment, const std::optional<Setback>&) {
                listing.environment = std::move(environment);
                listing.reading = false;
            });
    }
    return listing;
}

std::vector<Override> OverrideWatch::observe(const Evidence& evidence) {
    static const std::optional<Environment> unread;
    std::vector<Override> overrides;
    for (Override pushed : logged_) {
        const SourceStatus* source = evidence.sourceAt(pushed.place.url);
        if (!source)
            continue;
        const auto shown = evidence.showing(source->id, pushed.name);
        const bool writtenBack = pushed.standing == Standing::WrittenBack;
        const bool streamTells = !shown.empty() && pushed.result == Result::Verified && !writtenBack;
        const bool hasListing = !streamTells && pushed.result != Result::Pending && !isResilience4j(*source);
        const auto& listing = hasListing ? listingOf(*source, evidence).environment : unread;
        if (!writtenBack)
            pushed.standing = standingOf(pushed, shown, listing);
        // What never took, and what an undo left, is no loss.
        const bool gone = writtenBack ? listing && !listing->overrides.contains(pushed.name.full())
                                      : pushed.standing == Standing::Lost && pushed.result > Result::Accepted;
        if (!gone)
            overrides.push_back(std::move(pushed));
    }
    addForcedCircuits(overrides, evidence.snapshot());
    return overrides;
}

bool OverrideWatch::reading() const {
    return std::any_of(listings_.begin(), listings_.end(), [](const auto& each) { return each.second.reading; });
}

void recallEarlierValues(Request& request, std::span<const Override> overrides) {
    for (Order& order : request.orders)
        for (Wish& wish : order.wishes)
            for (const Override& pushed : overrides)
                if (!wish.value && pushed.name == wish.name && pushed.place.url == order.place.url)
                    wish.value = pushed.beneath;
}

Request requestToRelease(std::span<const Override> overrides) {
    std::map<std::string, Order> orders;
    for (const Override& pushed : overrides) {
        Wish wish = wishToRemove(pushed.name.full());
        if (wish.kind == Wish::Kind::Restore)
            wish = {pushed.name, wish.kind, pushed.beneath, pushed.value};
        orders.try_emplace(pushed.place.url, Order{pushed.place, {}})
            .first->second.wishes.push_back(std::move(wish));
    }
    Request request;
    for (auto& each : orders)
        request.orders.push_back(std::move(each.second));
    return request;
}

QString asYaml(std::span<const Override> overrides) {
    std::map<std::string, std::map<std::string, const Override*>> newest;
    for (const Override& pushed : overrides)
        if (pushed.standing != Standing::WrittenBack)
            if (const Override*& known = newest[pushed.place.application][pushed.name.full()];
                !known || known->change < pushed.change)
                known = &pushed;
    QStringList documents;
    for (const auto& [application, settings] : newest) {
        QString& document = documents.emplace_back("# " + wording::plain(application) + '\n');
        for (const auto& [name, pushed] : settings)
            document += yamlScalar(name) + ": " + yamlScalar(pushed->value) + '\n';
    }
    return documents.join("---\n");
}

} // namespace breakerboard::control
