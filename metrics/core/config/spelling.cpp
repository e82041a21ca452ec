#include <breakerboard/core/config/precedence.h>
#include <breakerboard/core/config/spelling.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace breakerboard {
namespace {

std::string lettersOf(std::string_view text) {
    std::string letters = inLowerCase(text);
    std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return letters;
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from)
        for (std::size_t at = 1, diagonal = row[0]++; at < row.size(); ++at) {
            const std::size_t best = std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter != to[at - 1])});
            diagonal = std::exchange(row[at], best);
        }
    return row.back();
}

} // namespace

std::optional<std::string> closestName(std::string_view text, const std::vector<std::string_view>& candidates) {
    const std::string letters = lettersOf(text);
    std::optional<std::string> closest;
    std::size_t tooFar = std::min<std::size_t>(2, letters.size() / 4) + 1;
    for (const std::string_view candidate : candidates) {
        const std::string other = lettersOf(candidate);
        if (std::max(letters.size(), other.size()) - std::min(letters.size(), other.size()) >= tooFar)
            continue;
        if (const std::size_t distance = editDistance(letters, other); distance < tooFar) {
            tooFar = distance;
            closest = candidate;
        }
    }
    return closest;
}

// The key may be any one segment.
std::optional<std::string> intendedSetting(std::string_view fullName) {
    std::vector<std::string> keys{std::string(defaultKey)};
    for (std::size_t start = 0; start < fullName.size(); start += keys.back().size() + 1)
        keys.emplace_back(fullName.substr(start, fullName.find('.', start) - start));
    std::rotate(keys.begin(), keys.begin() + 1, keys.end());
    std::vector<std::string> names;
    for (const std::string& key : keys)
        for (const Property& property : catalogue())
            if (std::string name = SettingName{&property, key}.full(); SettingName::parse(name))
                names.push_back(std::move(name));
    return closestName(fullName, {names.begin(), names.end()});
}

} // namespace breakerboard
