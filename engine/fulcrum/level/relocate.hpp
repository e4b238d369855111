#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <filesystem>
#include <map>

namespace fulcrum {

/// Calls `rewrite` for each path of an entity, those in its tables and its overrides too.
void rewrite_paths(Entity& entity, const Schema& schema, const std::function<void(std::string&)>& rewrite);

/// A path that starts from one folder, as it would be written from another. Both folders are absolute.
std::string path_from(const std::filesystem::path& to, const std::filesystem::path& from,
                      std::string_view written);

/// Takes a level to another file, as Save As does. Its paths go on meaning the same files, where those lie
/// under the new root; the others are copied in, with all that they need. If a different file is in the way
/// of any copy, they all go to a new folder.
class Relocation {
public:
    /// It writes nothing. `schema` must outlive it. Throws FileError if a file cannot be read.
    Relocation(const Level& level, const Schema& schema, std::filesystem::path file);

    /// Throws FileError.
    void copy_files() const;

    /// Rewrites that level, or an earlier or later state of it. Entities that they shared stay shared.
    void apply(Level& level);

private:
    std::shared_ptr<const Entity> moved(const std::shared_ptr<const Entity>& entity) const;

    const Schema& schema_;
    std::filesystem::path file_;
    std::shared_ptr<const Assets> from_;  ///< Null if no path need change.
    std::shared_ptr<const Assets> to_;
    std::map<std::filesystem::path, std::filesystem::path> copies_;
    std::map<std::string, std::string, std::less<>> copied_paths_;
    std::map<std::shared_ptr<const Entity>, std::shared_ptr<const Entity>> moved_;
};

}  // namespace fulcrum
