#pragma once

#include <fulcrum/level/level.hpp>

#include <map>

namespace fulcrum::editor {

/// Follows a level from edit to edit, to know what became of the names that its entities had.
class Renamings {
public:
    void follow(const Level& level);

    /// From each old name that no entity has now, to that entity's present name.
    const std::map<std::string, std::string>& all() const { return names_; }

private:
    std::vector<std::shared_ptr<const Entity>> before_;
    std::map<std::string, std::string> names_;
};

}  // namespace fulcrum::editor
