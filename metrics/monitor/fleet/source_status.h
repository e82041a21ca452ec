#pragma once

#include <breakerboard/core/window/clock.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace breakerboard {

class Recollection;
struct SourceSpec;

using SourceId = std::uint32_t;

enum class SourceState : std::uint8_t { Connecting, Live, Idle, Stale, Failed };

enum class Reason : std::uint8_t {
    Refused,
    Unresolved,
    Timeout,
    Tls,
    Unauthorized,
    Forbidden,
    NotFound,
    Busy,
    HttpError,
    NotAStream,
    NoCommands,
    Silent,
    Closed,
    TooLarge,
    Unreadable
};

/// Why a source gives nothing, and what to do about it.
struct Problem {
    Reason reason;
    std::string cause;
    std::string cure;
    bool operator==(const Problem&) const = default;
};

/// Where a recording stands. Its figures are real, but not of now.
enum class Playback : std::uint8_t { None, Playing, Ended };

struct SourceStatus {
    SourceId id = 0;
    std::string application;
    std::string address; ///< Free of credentials.
    /// The source that found this one: a registry, a list, a collector or Prometheus.
    std::optional<SourceId> parent;
    /// It finds instances and is none itself, so it belongs to no application.
    bool finder = false;
    /// Where the instance itself serves its figures, as far as that is known. Free of credentials.
    std::string url;
    SourceState state = SourceState::Connecting;
    std::optional<Problem> problem;
    std::string warning; ///< What is amiss although figures arrive.
    std::optional<Instant> retryAt;
    std::string_view dialect; ///< Empty until an event shows it.
    std::uint64_t events = 0;
    std::uint64_t rejected = 0;
    Playback playback = Playback::None;
    Duration played{};
    std::shared_ptr<const Recollection> recollection; ///< Where it can tell of the time before it was watched.
    /// The line of a list that names it, with its credentials. Only a push may look inside.
    std::shared_ptr<const SourceSpec> line;

    bool broken() const { return state == SourceState::Failed || state == SourceState::Stale; }
    /// Nothing is expected of it for now: it waits for its first call, or was found and has no stream, or is
    /// leaving.
    bool resting() const { return state == SourceState::Idle && problem && problem->reason != Reason::Silent; }
    /// It rests, and is neither well nor lost: it is as good as not watched.
    bool excused() const { return resting() && problem->reason != Reason::NoCommands; }
    /// Empty for a finder, whatever name it was given.
    std::string ownApplication() const { return finder ? std::string() : application; }
    /// Broken, or suspiciously quiet.
    bool silent() const { return problem && !resting(); }
};

} // namespace breakerboard
