#pragma once

#include <breakerboard/core/config/config_entry.h>

#include <set>
#include <span>

namespace breakerboard {

/// Whether the entry is `name` itself or an item of the list `name`.
bool isEntryOrItem(const ConfigEntry& entry, std::string_view name);

/// Whether a document names the profiles that it is for, in the old spelling or in that of Boot 2.4.
bool hasProfileCondition(const ConfigDocument& document);

/// The profiles that its condition speaks of.
std::set<std::string> profilesNamedBy(const ConfigDocument& document);

/// Whether a document is in force. Conditions are lists of expressions with `!`, `&`, `|` and parentheses.
bool appliesTo(const ConfigDocument& document, std::span<const std::string> profiles);

} // namespace breakerboard
