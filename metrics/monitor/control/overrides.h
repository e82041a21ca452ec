#pragma once

#include <breakerboard/monitor/control/push.h>

namespace breakerboard::control {

/// A value that was pushed to one instance, and has not been taken back.
struct Override {
    enum class Standing : std::uint8_t {
        Lost, ///< A restart, or someone else, has replaced it.
        InForce,
        Masked,      ///< Stored, but the stream has never shown it.
        Unconfirmed, ///< Neither its stream nor its endpoint tells.
        WrittenBack  ///< Left by an undo: the earlier value, which still hides the service's file.
    };

    Place place;
    SettingName name;
    std::string value;
    std::optional<std::string> beneath; ///< In force before the first push.
    ChangeId change = 0;                ///< Zero for a circuit that was forced from elsewhere.
    WallTime time = {};
    std::string who = {};
    Result result = Result::Pending;
    Standing standing = Standing::Unconfirmed;

    bool forces() const { return isForce(*name.property) && value == "true" && standing != Standing::Lost; }
    bool operator==(const Override& other) const {
        return place.url == other.place.url && name == other.name && change == other.change &&
               standing == other.standing;
    }
};

/// What the audit log says is still pushed.
std::vector<Override> overridesIn(const std::vector<Change>& changes);

/// Keeps the overrides of the watched instances in sight, and notices those that are lost.
class OverrideWatch {
public:
    OverrideWatch(Access access, const Clock& clock) : access_(std::move(access)), clock_(clock) {}

    void setLogged(std::vector<Override> logged);
    /// The logged ones of the instances that are watched, then every other circuit that is forced.
    std::vector<Override> observe(const Evidence& evidence);
    /// Some endpoint has yet to answer.
    bool reading() const;

private:
    /// An instance's listing is read each time that its stream comes back, as it may have restarted.
    struct Listing {
        std::optional<Actuator> actuator;
        std::optional<Environment> environment;
        bool reading = false;
    };

    const Listing& listingOf(const SourceStatus& source, const Evidence& evidence);

    Access access_;
    const Clock& clock_;
    std::vector<Override> logged_;
    std::map<std::string, Listing> listings_;
};

/// Tells each removal what was in force before the first push, where only the audit log knows.
void recallEarlierValues(Request& request, std::span<const Override> overrides);
Request requestToRelease(std::span<const Override> overrides);
/// To paste into application.yml: a document for each application.
QString asYaml(std::span<const Override> overrides);

} // namespace breakerboard::control
