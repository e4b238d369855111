#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string_view>
#include <typeindex>
#include <vector>

namespace fulcrum {

/// The files that a level refers to, each read once. To read them afresh, make another Assets. It may be used
/// from several threads at once.
class Assets {
public:
    /// Paths are relative to `folder`, and stay under `root`.
    Assets(const std::filesystem::path& folder, const std::filesystem::path& root);
    Assets(const Assets&) = delete;
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// Those of the level that is, or will be, in this file. The root is its folder, or the one above a
    /// prefab folder.
    static std::shared_ptr<const Assets> of_level(const std::filesystem::path& file);

    const std::filesystem::path& folder() const;
    const std::filesystem::path& root() const;

    /// The file that a written path means, which need not exist. Throws FileError if the path is absolute, or
    /// leads out of the root, even by a symbolic link.
    std::filesystem::path resolve(std::string_view written) const;

    /// What `read` makes of the file, or the FileError that it threw the first time. `read` may load others.
    template <typename T, typename Reader>
    std::shared_ptr<const T> load(std::string_view written, const Reader& read) const {
        const auto make = [&](const std::filesystem::path& file) -> std::shared_ptr<const void> {
            return std::make_shared<const T>(read(file));
        };
        return std::static_pointer_cast<const T>(load_once(written, typeid(T), make));
    }

    /// The other files that were resolved while this one was read, such as a model's textures.
    std::vector<std::filesystem::path> needed_by(const std::filesystem::path& file) const;

    /// Whether any file that was loaded has since changed, come or gone.
    bool changed_on_disk() const;

private:
    using Maker = std::function<std::shared_ptr<const void>(const std::filesystem::path&)>;

    std::shared_ptr<const void> load_once(std::string_view written, std::type_index type,
                                          const Maker& make) const;

    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
