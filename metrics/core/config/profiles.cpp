#include <breakerboard/core/config/profiles.h>

#include <algorithm>

namespace breakerboard {
namespace {

bool isProfileCondition(const ConfigEntry& entry) {
    return isEntryOrItem(entry, "spring.profiles") || isEntryOrItem(entry, "spring.config.activate.on-profile") ||
           isEntryOrItem(entry, "spring.config.activate.onProfile");
}

class ProfileExpression {
public:
    ProfileExpression(std::string_view text, const ConfigEntry& entry, std::span<const std::string> profiles)
        : rest_(text), entry_(entry), profiles_(profiles) {}

    bool holds() {
        const bool result = anyOf(0);
        require(withoutBlanks(rest_).empty());
        return result;
    }

private:
    void require(bool wellFormed) const {
        if (!wellFormed)
            throw ConfigError("has a malformed profile expression", entry_.file, entry_.line);
    }

    bool take(char symbol) {
        rest_ = withoutBlanks(rest_);
        const bool found = rest_.starts_with(symbol);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    bool anyOf(int depth) {
        bool result = allOf(depth);
        while (take('|'))
            result = allOf(depth) || result;
        return result;
    }

    bool allOf(int depth) {
        bool result = term(depth);
        while (take('&'))
            result = term(depth) && result;
        return result;
    }

    bool term(int depth) {
        require(depth <= maxConfigDepth);
        if (take('!'))
            return !term(depth + 1);
        if (take('(')) {
            const bool result = anyOf(depth + 1);
            require(take(')'));
            return result;
        }
        const std::string_view name = rest_.substr(0, rest_.find_first_of("!&|()"));
        require(!name.empty());
        rest_.remove_prefix(name.size());
        return std::find(profiles_.begin(), profiles_.end(), withoutBlanks(name)) != profiles_.end();
    }

    std::string_view rest_;
    const ConfigEntry& entry_;
    std::span<const std::string> profiles_;
};

} // namespace

bool isEntryOrItem(const ConfigEntry& entry, std::string_view name) {
    return entry.name.starts_with(name) && (entry.name.size() == name.size() || entry.name[name.size()] == '[');
}

bool hasProfileCondition(const ConfigDocument& document) {
    return std::any_of(document.begin(), document.end(),
                       [](const ConfigEntry& entry) { return isProfileCondition(entry) && !entry.value.empty(); });
}

std::set<std::string> profilesNamedBy(const ConfigDocument& document) {
    std::set<std::string> names;
    for (const ConfigEntry& entry : document)
        if (isProfileCondition(entry)) {
            std::string list = entry.value;
            std::replace_if(
                list.begin(), list.end(),
                [](char c) { return std::string_view("!&|()").find(c) != std::string_view::npos; }, ',');
            for (std::string& name : listItems(list))
                names.insert(std::move(name));
        }
    return names;
}

bool appliesTo(const ConfigDocument& document, std::span<const std::string> profiles) {
    for (const ConfigEntry& entry : document)
        if (isProfileCondition(entry))
            for (const std::string& expression : listItems(entry.value))
                if (ProfileExpression(expression, entry, profiles).holds())
                    return true;
    return !hasProfileCondition(document);
}

} // namespace breakerboard
