#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <optional>

namespace fulcrum {

/// A level's entities with the members of its prefabs, which is what is checked, shown and played.
///
/// A member's names and paths are as the level would write them, and its parent is its instance unless it has
/// another. An update keeps the members of every instance whose name, `file` and `overrides` are as they
/// were.
class Expansion {
public:
    /// `schema` must outlive it.
    explicit Expansion(const Schema& schema);
    Expansion(const Level& level, const Schema& schema);
    Expansion(const Expansion&) = delete;
    Expansion& operator=(const Expansion&) = delete;
    ~Expansion();

    /// Whether the list of names is as it was before an update.
    enum class Names { same, changed };

    Names update(const Level& level);

    /// In the level's order, with each instance followed by its members.
    const std::vector<std::shared_ptr<const Entity>>& entities() const;

    /// The same, but that the instances have no `file` or `overrides`, so that none would be expanded again.
    std::vector<std::shared_ptr<const Entity>> standing_alone() const;

    /// Of the first entity of that name.
    std::optional<std::size_t> row_of(std::string_view name) const;
    /// Null if there is none.
    const Entity* find(std::string_view name) const;
    /// Those whose name an earlier row has.
    const std::vector<std::size_t>& rows_with_taken_names() const;

    /// A member as it would be without the level's overrides. Null for any other name.
    const Entity* inherited(std::string_view member) const;

    /// Why instances lack members or overrides, and names that only a member may have. The entities are not
    /// otherwise checked here.
    std::vector<Diagnostic> mistakes() const;

    /// Whether the name would be of a member of an instance whose prefab cannot be used.
    bool is_in_refused_instance(std::string_view name) const;

    /// Gives a diagnostic of the entity in this row the file that its position is in.
    void locate(Diagnostic& diagnostic, std::size_t row) const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// A level that plays the same, with the members among its own entities. It is not for saving.
Level expanded(const Level& level, const Schema& schema);

}  // namespace fulcrum
