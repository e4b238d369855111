#pragma once

#include <editor/core/editing_state.hpp>
#include <editor/core/references.hpp>
#include <fulcrum/sim/kinds.hpp>

namespace fulcrum::editor {

struct Drawing {
    DrawList body;  ///< Never without a solid, a skin or a sprite to click on, unless the guides have one.
    DrawList guides;
};

/// All that the editor needs to show one entity, in its own frame. It is worked out once for each Entity.
struct Appearance {
    std::shared_ptr<const Entity> entity;
    bool is_marker = false;  ///< It has mistakes or an unknown kind, so it has no figure of its own.
    bool is_holder = false;  ///< An instance or a group. On a stage its extent is that of all that it holds.
    bool is_character = false;
    bool is_costume = false;  ///< It is drawn in place of its parent.
    bool is_faint = false;    ///< It is not drawn in play.
    EditingState editing;
    std::string_view parent;
    std::shared_ptr<const Drawing> drawing;
    Aabb extent;        ///< The box that its `size` describes, or else the bounds of its solids and skins.
    Aabb bounds;        ///< Of every solid that a click can pick it by.
    Aabb own_bounds;    ///< The same, without what a holder holds.
    Aabb drawn_bounds;  ///< Of all that is drawn of it, lines and labels too.
    std::optional<Color> tone;  ///< Of the largest part of its body, which is all that shows from afar.
    Pose local_pose;
    Pose seat;  ///< Where its children ride before the first step: a lever's arm, at its starting angle.
    std::vector<Reference> references;

    const DrawList& body() const { return drawing->body; }
    const DrawList& guides() const { return drawing->guides; }
};

/// Of an entity by itself, as for a preview: an instance's body is that of all its members.
Appearance appearance_of(std::shared_ptr<const Entity> entity, const Kinds& kinds, Setting setting);

/// Of an entity on a stage, where an instance's members are shown as entities too. Given that of
/// another which is known to look the same, it builds no figure.
Appearance own_appearance(std::shared_ptr<const Entity> entity, const Kinds& kinds, Setting setting,
                          const Appearance* alike = nullptr);

/// Makes all of it more transparent.
void fade(DrawList& list, float alpha);

/// The `size` field of the kind, or null if it has none that a drag could draw.
const FieldSpec* size_field(const KindTable& table);

}  // namespace fulcrum::editor
