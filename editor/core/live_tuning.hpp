#pragma once

#include <fulcrum/view/play_session.hpp>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fulcrum::editor {

/// The fields that differ among the entities that both levels have, with none for one that is no longer
/// written. Hiding and locking are not counted.
std::vector<FieldChange> field_changes(const Level& before, const Level& after, const Kinds& kinds);

/// None if it was not written.
Value written_value(const Entity& entity, std::string_view field);

/// Whether the two have the same entities, of the same kinds, in the same world. The level's name
/// does not count: a first save changes it.
bool differ_only_in_fields(const Level& before, const Level& after, const Kinds& kinds);

/// Carries edits of a level's fields into a play of it.
class LiveTuning {
public:
    /// `level` is what the session was built from. `kinds` must outlive this.
    LiveTuning(Level level, const Kinds& kinds) : kinds_(kinds), seen_(std::move(level)) {}

    /// Sets what has changed since the last call. Returns why the session would not take something; that is
    /// tried again with each later edit, since fields such as `shape` and `points` suit only together.
    std::optional<std::string> follow(const Level& level, PlaySession& session);

    /// For a session that has gone back to before these changes. The next `follow` sets their fields again.
    void make_up_for(std::span<const FieldChange> lost, const Simulation& sim);

    /// The level that it last followed.
    const Level& seen() const { return seen_; }

private:
    const Kinds& kinds_;
    Level seen_;
    std::vector<FieldChange> waiting_;
};

}  // namespace fulcrum::editor
