#pragma once

#include <fulcrum/level/level_source.hpp>
#include <fulcrum/level/yaml_edit.hpp>

namespace fulcrum {

/// Turns the text that a level was read from into the text of the level as it is now.
///
/// An edit to something with an anchor reaches every alias of it, so the result has to be read back. Where it
/// reads differently, the caller has the entities at fault spelled out, without aliases and merge keys.
class LevelPatch {
public:
    LevelPatch(const Level& level, const LevelSource& source);

    std::string text() const;

    /// Each of these returns whether it changed anything.
    bool spell_out(std::size_t entity);
    bool spell_out_users_of_changed_anchors();
    bool spell_out_everything();

private:
    void match_entities();

    /// Spells out each entity that has an alias into another of which `is_unsafe(user, owner)` holds. `owner`
    /// is the other's place in the level, if it is still there.
    bool spell_out_users(const std::function<bool(std::size_t, std::optional<std::size_t>)>& is_unsafe);

    yaml::Splices change_entities(const yaml::Entry& entry) const;
    yaml::Splices change_entity(std::size_t index, std::size_t old) const;
    yaml::Splices change_fields(const yaml::Node& map, const Entity& from, const Entity& to,
                                yaml::Aliases aliases) const;

    const Level& level_;
    const LevelSource& source_;
    yaml::Editor editor_;
    std::vector<std::optional<std::size_t>> origins_;  ///< Each entity's place among those that were read.
    std::vector<bool> spelled_out_;
    bool everything_spelled_out_ = false;
};

/// A level's text, written afresh. Of its source, if it has one, this keeps the unknown keys, and the
/// comments, which it gathers at the top.
std::string fresh_level_text(const Level& level);

}  // namespace fulcrum
