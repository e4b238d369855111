#pragma once

#include <editor/core/appearance.hpp>

#include <unordered_map>

namespace fulcrum::editor {

/// One entity, placed in the world.
struct StageItem {
    std::shared_ptr<const Appearance> look;
    Pose pose;
    Aabb bounds;  ///< Around `look->bounds`, in the world.

    const std::string& name() const { return look->entity->name; }
    vec3 centre() const { return pose.to_world(look->extent.centre()); }
};

/// The level as the viewport shows it. An update builds figures only for the entities that are new to it.
class Stage {
public:
    explicit Stage(const Kinds& kinds) : kinds_(kinds) {}

    void update(const Level& level);

    /// In the level's order.
    const std::vector<StageItem>& items() const { return items_; }
    /// Null if there is none of that name.
    const StageItem* find(std::string_view name) const;

    /// Around the extents of these entities, or of all if there are no names. None if nothing is there.
    std::optional<Aabb> extent_of(const Selection& names) const;

    /// Adds every body and guide.
    void draw(DrawList& list) const;

private:
    void replace_items(const Level& level);
    void place_items();

    const Kinds& kinds_;
    Space space_ = Space::two_d;
    std::shared_ptr<const Assets> assets_;
    std::vector<StageItem> items_;
    std::unordered_map<std::string_view, std::size_t> index_by_name_;
};

}  // namespace fulcrum::editor
