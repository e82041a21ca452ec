#pragma once

#include <breakerboard/core/config/configuration.h>

#include <filesystem>

namespace breakerboard {

/// The configuration files of a service, later over earlier. As in Spring, `application.yml` is followed by
/// `application-<profile>.yml` for each active profile, where that exists.
class SpringFiles {
public:
    /// With `text`, the name only tells the format and appears in messages.
    void add(std::filesystem::path file, std::optional<std::string> text = std::nullopt);

    /// Throws ConfigError.
    Configuration read(const std::vector<std::string>& profiles) const;

    /// Changes when any file that `read` would look at changes, appears or disappears.
    using Stamp = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
    Stamp stamp(const std::vector<std::string>& activeProfiles) const;

private:
    struct File {
        std::filesystem::path path;
        std::optional<std::string> text;
    };

    static std::vector<std::filesystem::path> variantsOf(const File& file,
                                                         const std::vector<std::string>& profiles);

    std::vector<File> files_;
};

} // namespace breakerboard
