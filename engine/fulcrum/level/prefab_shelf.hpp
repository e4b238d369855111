#pragma once

#include <fulcrum/level/level_source.hpp>

#include <filesystem>
#include <map>

namespace fulcrum {

/// What some entities come to once their prefabs are expanded. It may be far more than a size_t holds.
struct PrefabBulk {
    double entities = 0;
    double bytes = 0;

    void add_members(const PrefabBulk& prefab, std::string_view instance_name);
    bool is_over_limit() const;
};

/// A prefab's file, read and measured.
struct Prefab {
    std::shared_ptr<const LevelSource> source;  ///< Null if it cannot be used.
    std::string refusal;                        ///< Why not, to be said of the instance.
    std::vector<Diagnostic> mistakes;           ///< Those in its file that are outside its entities.
    std::filesystem::path folder;               ///< From the level's.
    std::string file;                           ///< For messages.
    PrefabBulk bulk;
    std::size_t depth = 1;  ///< Itself, and the prefabs inside one another in it.
};

/// The prefabs of one level. Each is measured before anything is expanded, so that a loop, or a few small
/// files that would multiply into millions of entities, cost no more than reading them.
class PrefabShelf {
public:
    /// It keeps the level's space, file and assets. `schema` must outlive it.
    PrefabShelf(const Level& level, const Schema& schema);

    /// `path` is from the level's folder. Null where checking the instance's own `file` finds the fault.
    const Prefab* find(std::string_view path);

private:
    const Prefab* measure(std::string_view path, std::vector<std::filesystem::path>& chain);
    Prefab read(std::string_view path, const std::filesystem::path& file) const;

    const Schema& schema_;
    Space space_;
    std::filesystem::path shown_folder_;
    std::shared_ptr<const Assets> assets_;
    std::map<std::filesystem::path, Prefab> measured_;
    std::map<std::string, Prefab> endless_;  ///< Those that loop or go too deep.
    std::map<std::string, const Prefab*, std::less<>> found_;
};

/// A path that is written in a file in `folder`, as the level would write it.
std::string path_from_level(const std::filesystem::path& folder, std::string_view written);

}  // namespace fulcrum
