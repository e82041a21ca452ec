#pragma once

#include <filesystem>
#include <fstream>
#include <random>

/// A new folder for a test's files, removed with this object. Its name has what URLs, SQLite, formats and the
/// command line give a meaning to, so every test that uses a file tries such a path.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder() { std::filesystem::remove_all(path_); }

    const std::filesystem::path& path() const { return path_; }

    std::filesystem::path write(const std::string& name, std::string_view text) const {
        std::ofstream(path_ / name, std::ios::binary) << text;
        return path_ / name;
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("breakerboard 订单 %1%20#?=+&-" + std::to_string(std::random_device()()));
};
