#include <breakerboard/core/config/config_entry.h>

#include <fmt/core.h>

#include <algorithm>

namespace breakerboard {
namespace {

std::string located(const std::string& reason, const std::string& file, int line) {
    if (file.empty())
        return reason;
    return line > 0 ? fmt::format("{}:{}: {}", file, line, reason) : fmt::format("{}: {}", file, reason);
}

} // namespace

ConfigError::ConfigError(std::string reason, std::string file, int line)
    : std::runtime_error(located(reason, file, line)),
      reason_(std::move(reason)),
      file_(std::move(file)),
      line_(line) {}

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string inLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::vector<std::string> listItems(std::string_view value) {
    std::vector<std::string> items;
    for (std::size_t start = 0; start < value.size();) {
        const std::size_t end = std::min(value.find(',', start), value.size());
        if (const auto item = withoutBlanks(value.substr(start, end - start)); !item.empty())
            items.emplace_back(item);
        start = end + 1;
    }
    return items;
}

} // namespace breakerboard
