#include <breakerboard/core/config/spring_file.h>
#include <breakerboard/core/config/spring_files.h>

namespace breakerboard {
namespace {

SpringFiles::Stamp::mapped_type timeAndSize(const std::filesystem::path& path) {
    std::error_code missing; // Both calls then give a value that no file has.
    return {std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

} // namespace

void SpringFiles::add(std::filesystem::path file, std::optional<std::string> text) {
    files_.push_back({std::move(file), std::move(text)});
}

std::vector<ConfigDocument> SpringFiles::documents(const std::vector<std::string>& profiles,
                                                   Stamp& lookedAt) const {
    std::vector<ConfigDocument> documents;
    std::vector<std::ptrdiff_t> ends;
    for (const File& file : files_) {
        if (!file.text) // Before the reading, so that an edit during it is read again.
            lookedAt.emplace(file.path, timeAndSize(file.path));
        for (auto& document :
             file.text ? parseSpringFile(*file.text, file.path.string()) : readSpringFile(file.path))
            documents.push_back(std::move(document));
        ends.push_back(std::ssize(documents));
    }
    const Configuration plain(documents, profiles);

    std::ptrdiff_t added = 0;
    for (std::size_t index = 0; index < files_.size(); ++index)
        for (const auto& variant : variantsOf(files_[index], plain.profiles())) {
            lookedAt.emplace(variant, timeAndSize(variant));
            if (std::error_code ignored; std::filesystem::exists(variant, ignored))
                for (ConfigDocument& document : readSpringFile(variant))
                    documents.insert(documents.begin() + ends[index] + added++, std::move(document));
        }
    return documents;
}

SpringFiles::Stamp SpringFiles::renewed(Stamp stamp) {
    for (auto& [path, state] : stamp)
        state = timeAndSize(path);
    return stamp;
}

std::vector<std::filesystem::path> SpringFiles::variantsOf(const File& file,
                                                           const std::vector<std::string>& profiles) {
    std::vector<std::filesystem::path> variants;
    if (!file.text)
        for (const std::string& profile : profiles)
            variants.push_back(file.path.parent_path() /
                               (file.path.stem().string() + '-' + profile + file.path.extension().string()));
    return variants;
}

} // namespace breakerboard
