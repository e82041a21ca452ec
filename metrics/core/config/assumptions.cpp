#include <breakerboard/core/config/assumptions.h>
#include <breakerboard/core/config/config_entry.h>

#include <fmt/core.h>

namespace breakerboard {
namespace {

struct Train {
    std::string_view name;
    Release last;
};

constexpr auto trains = std::to_array<Train>({{"camden", {1, 2, 7}},
                                              {"dalston", {1, 3, 6}},
                                              {"edgware", {1, 4, 7}},
                                              {"finchley", {2, 0, 4}},
                                              {"greenwich", {2, 1, 6}},
                                              {"hoxton", lastRelease}});

} // namespace

std::optional<Release> parseRelease(std::string_view text) {
    std::string wanted = inLowerCase(withoutBlanks(text));
    if (constexpr std::string_view suffix = ".release"; wanted.ends_with(suffix))
        wanted.resize(wanted.size() - suffix.size());
    for (const auto& [name, last] : trains) {
        const std::string line = fmt::format("{}.{}", last[0], last[1]);
        if (wanted == name || wanted == line || wanted == line + ".x")
            return last;
        for (Release release = last; release[2] >= 0; --release[2])
            if (wanted == nameOf(release))
                return release;
    }
    return std::nullopt;
}

std::string nameOf(const Release& release) {
    return fmt::format("{}.{}.{}", release[0], release[1], release[2]);
}

} // namespace breakerboard
