#include <breakerboard/core/config/configuration.h>
#include <breakerboard/core/config/profiles.h>

namespace breakerboard {
namespace {

/// The documents that `accept` takes, merged and not yet resolved.
class MergedDocuments {
public:
    template <class Accept>
    MergedDocuments(std::span<const ConfigDocument> documents, const PlaceholderLookup& environment, Accept accept)
        : placeholders_([this, &environment](const std::string& name) -> std::optional<std::string> {
              if (auto variable = environment(name))
                  return variable;
              const auto found = written_.find(name);
              return found == written_.end() ? std::nullopt : std::optional(found->second.entry->value);
          }) {
        std::size_t read = 0;
        for (const ConfigDocument& document : documents)
            if (accept(document))
                for (const ConfigEntry& entry : document)
                    written_[entry.name] = {&entry, ++read};
    }

    /// The items of a comma-separated value, or of a YAML list.
    std::vector<std::string> list(std::string_view name) {
        std::string joined;
        for (auto at = written_.lower_bound(name); at != written_.end() && at->first.starts_with(name); ++at)
            if (isEntryOrItem(*at->second.entry, name))
                joined += placeholders_.resolve(*at->second.entry) + ',';
        return listItems(joined);
    }

    Configuration::Entries resolved() {
        Configuration::Entries entries;
        for (const auto& [name, written] : written_) {
            const auto& [entry, rank] = written;
            entries.emplace_hint(
                entries.end(), name,
                ConfigEntry{entry->name, placeholders_.resolve(*entry), entry->file, entry->line, rank});
        }
        return entries;
    }

private:
    struct Written {
        const ConfigEntry* entry;
        std::size_t rank;
    };

    std::map<std::string_view, Written> written_;
    Placeholders placeholders_;
};

std::vector<std::string> activeProfiles(std::span<const ConfigDocument> documents, std::vector<std::string> chosen,
                                        const PlaceholderLookup& environment) {
    MergedDocuments plain(documents, environment, std::not_fn(hasProfileCondition));
    if (chosen.empty())
        chosen = listItems(environment("spring.profiles.active").value_or(""));
    if (chosen.empty())
        chosen = plain.list("spring.profiles.active");

    std::vector<std::string> profiles = plain.list("spring.profiles.include");
    for (const std::string& profile : chosen) {
        profiles.push_back(profile);
        for (std::string& member : plain.list("spring.profiles.group." + profile))
            profiles.push_back(std::move(member));
    }
    if (profiles.empty())
        profiles = plain.list("spring.profiles.default");
    if (profiles.empty())
        profiles = {"default"};
    return profiles;
}

} // namespace

Configuration::Configuration(std::span<const ConfigDocument> documents, std::vector<std::string> profiles,
                             const PlaceholderLookup& environment)
    : profiles_(activeProfiles(documents, std::move(profiles), environment)) {
    const auto inForce = [this](const ConfigDocument& document) { return appliesTo(document, profiles_); };
    entries_ = MergedDocuments(documents, environment, inForce).resolved();
}

const ConfigEntry* Configuration::find(std::string_view name) const {
    const auto found = entries_.find(name);
    return found == entries_.end() ? nullptr : &found->second;
}

} // namespace breakerboard
