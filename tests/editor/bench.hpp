#pragma once

#include <editor/core/gizmo_tool.hpp>
#include <support/check.hpp>

namespace fulcrum::test {

/// Kinds that the editor cannot know by name:
/// - `slab`, a box with a `size`, which may have `trim` on top or a `form` with no size;
/// - `leaf`, whose box reaches from `at` along +x, and starts turned by `ajar`;
/// - `toy:pawn`, 2 m tall, standing on `at` and drawn 5 mm into the ground;
/// - `button`, with the signal `down`; and `lamp`, with an input, entity fields and presets;
/// - `zone`, which is only a guide.
Kinds toy_kinds(int* figures_built = nullptr);

/// From the lines that follow `entities:`.
Level toy_level(const Kinds& kinds, Space space, const std::string& entities);

/// A field of an entity as flow YAML, or "unset".
std::string field_of(const Level& level, std::string_view entity, std::string_view field);

/// A workspace with the toy kinds, and a mouse to use tools with.
class Bench {
public:
    Bench(Space space, const std::string& entities);
    /// With other kinds.
    Bench(Kinds own_kinds, Space space, const std::string& entities);

    int figures_built = 0;
    const Kinds kinds;
    editor::Workspace workspace;

    editor::Document& document() { return workspace.document; }
    std::string field(std::string_view entity, std::string_view field) const;

    /// The mouse, over a point of the world.
    editor::Pointer over(vec3 point, bool adding = false) const;
    void click(editor::Tool& tool, vec3 point, bool adding = false);
    /// Presses and moves, in a few steps, without letting go.
    void drag(editor::Tool& tool, vec3 from, vec3 to);
    /// A whole drag, with these keys held throughout.
    void pull(editor::Tool& tool, vec3 from, vec3 to, Modifiers keys = {});

    /// Where a knob can be taken hold of. Throws if the tool shows none of that name.
    vec3 knob(const editor::GizmoTool& tool, const std::string& name) const;
    void pull_knob(editor::GizmoTool& tool, const std::string& name, vec3 offset, Modifiers keys = {});
};

}  // namespace fulcrum::test
