#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <typeindex>
#include <vector>

namespace fulcrum {

class Schema;
struct ProjectReading;

/// The files that a level refers to, each read once. To read them afresh, make another Assets. It may be used
/// from several threads at once.
class Assets {
public:
    /// Paths are relative to `folder`, and stay under `root`.
    Assets(const std::filesystem::path& folder, const std::filesystem::path& root);
    Assets& operator=(const Assets&) = delete;
    ~Assets();

    /// Those of the level that is, or will be, in this file. The root is its project's folder. With no
    /// project it is the level's own, or the one above a prefab folder.
    static std::shared_ptr<const Assets> of_level(const std::filesystem::path& file, const Schema& schema);

    /// Null if the level belongs to none. See `project_of`.
    const ProjectReading* project() const { return project_.get(); }

    /// The same files, under another project.
    std::shared_ptr<const Assets> with_project(ProjectReading project) const;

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

    /// Every path that has been resolved so far, as it was written.
    std::vector<std::string> paths_used() const;

    /// Whether the project, or any file that was loaded, has since changed, come or gone.
    bool changed_on_disk() const;

private:
    Assets(const Assets&) = default;

    using Maker = std::function<std::shared_ptr<const void>(const std::filesystem::path&)>;

    std::shared_ptr<const void> load_once(std::string_view written, std::type_index type,
                                          const Maker& make) const;

    struct Impl;
    std::shared_ptr<Impl> impl_;
    std::shared_ptr<const ProjectReading> project_;
};

/// Absolute, with the links followed in as much of it as exists.
std::filesystem::path true_path(const std::filesystem::path& path);

/// If a path that stays under the root leads to no file, a sentence that says so and guesses what was meant.
std::optional<std::string> missing_file_fault(const std::string& written, const Assets& assets);

}  // namespace fulcrum
