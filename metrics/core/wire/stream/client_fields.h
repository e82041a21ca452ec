#pragma once

#include <breakerboard/core/wire/client_sample.h>
#include <breakerboard/core/wire/json_writer.h>
#include <breakerboard/core/wire/service_report.h>

#include <memory>

namespace simdjson::dom {
class object;
}

// A command's load-balanced client in the stream: the fields that start with `extras::clientPrefix`.
namespace breakerboard::wire {

class EventFields;

/// An event shows no more servers than this: those that are blacked out, then the failing, then the busy.
inline constexpr std::size_t maxUpstreamsPerEvent = 100;

ClientSample sampleOf(const ClientReport& report);

/// Adds the fields to an event that is being written at `time`.
void writeClient(JsonWriter& json, const ClientSample& client, WallTime time);

/// Null unless every one of the event's hosts tells of a client.
std::shared_ptr<const ClientSample> readClient(const EventFields& event, int hosts);
/// The same from an object that holds only what `writeClient` wrote.
std::shared_ptr<const ClientSample> readClient(const simdjson::dom::object& fields, int hosts);

} // namespace breakerboard::wire
