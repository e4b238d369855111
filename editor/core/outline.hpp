#pragma once

#include <editor/core/workspace.hpp>

#include <map>

namespace fulcrum::editor {

/// The rows of the outliner: the stage as a tree that folds and can be searched. They are worked out again
/// only after an edit, so neither a quiet frame nor a frame of a drag pays for them.
class Outline {
public:
    struct Row {
        std::shared_ptr<const Entity> entity;  ///< Good for its name and kind. A drag may have replaced it.
        int depth = 0;
        bool has_children = false;
        bool is_open = false;
        bool is_found = true;  ///< False if it is listed only as the parent of what a search found.
        /// The worst of its own problems, and of those that it is folded over.
        std::optional<Severity> problem;

        const std::string& name() const { return entity->name; }
    };

    /// Brought up to date if need be.
    const std::vector<Row>& rows(const Workspace& workspace);
    /// Among the rows as they last were.
    std::optional<int> row_of(std::string_view name) const;

    /// For a part of a name or of a kind. A search looks inside what is folded.
    void search(std::string_view words);
    /// A prefab's instance starts folded, and anything else open.
    void set_open(const std::string& name, bool open);
    /// Opens all that is above the entity.
    void reveal(const Stage& stage, std::string_view name);

private:
    void find_rows(const Workspace& workspace);

    std::string search_;
    std::map<std::string, bool, std::less<>> opened_;
    std::vector<Row> rows_;

    bool is_stale_ = true;
    std::uint64_t revision_ = 0;
    bool in_gesture_ = false;
    std::size_t problem_count_ = 0;
};

}  // namespace fulcrum::editor
