#pragma once

#include <editor/core/appearance.hpp>
#include <fulcrum/level/expansion.hpp>

namespace fulcrum::editor {

/// One entity, placed in the world.
struct StageItem {
    std::shared_ptr<const Appearance> look;
    Pose pose;
    Aabb bounds;                        ///< Around `look->bounds`, in the world.
    Aabb drawn_bounds;                  ///< The same of `look->drawn_bounds`.
    EditingState editing;               ///< Its own and its parents'.
    std::optional<std::size_t> parent;  ///< Its place among the items. A faulty level's parents may loop.
    float lift = 0;           ///< How far it is brought forward, in 2D, as a character or a rider on one.
    bool is_dressed = false;  ///< A child is drawn in its place.

    const std::string& name() const { return look->entity->name; }
    vec3 centre() const { return pose.to_world(look->extent.centre()); }
};

/// The level as the viewport shows it, with the members of its prefabs. An update builds figures only for the
/// entities that are new to it.
class Stage {
public:
    explicit Stage(const Kinds& kinds) : kinds_(kinds), expansion_(kinds) {}

    void update(const Level& level);

    Space space() const { return space_; }

    /// In the level's order, with each instance followed by its members.
    const std::vector<StageItem>& items() const { return items_; }
    /// The same rows.
    const std::vector<std::shared_ptr<const Entity>>& entities() const { return expansion_.entities(); }
    const Expansion& expansion() const { return expansion_; }
    /// Null if there is none of that name.
    const StageItem* find(std::string_view name) const;
    /// A member without the level's overrides, which is what resetting its fields gives. Else null.
    const Entity* inherited(std::string_view member) const { return expansion_.inherited(member); }

    /// Around the extents of these entities, or of all if there are no names. None if nothing is there.
    std::optional<Aabb> extent_of(const Selection& names) const;

private:
    void find_parents();
    void place_items();
    void fit_holders();

    const Kinds& kinds_;
    Space space_ = Space::two_d;
    std::shared_ptr<const Assets> assets_;
    Expansion expansion_;
    std::vector<StageItem> items_;
};

}  // namespace fulcrum::editor
