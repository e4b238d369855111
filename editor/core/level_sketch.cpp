#include <editor/core/field_rows.hpp>
#include <editor/core/level_sketch.hpp>
#include <fulcrum/level/fields.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr int cells_per_major_line = 10;
constexpr float least_cell_pixels = 12;
constexpr Color minor_line = Color::hex(0x1c2838, 0.08F);
constexpr Color major_line = Color::hex(0x1c2838, 0.2F);
constexpr float axis_line_alpha = 0.7F;
/// The grid lies a little behind its plane, so as not to flicker on the faces that lie in it.
constexpr float grid_setback = 0.02F;

/// The snap's step, or a multiple of it that is wide enough to see.
float grid_cell(const Workspace& workspace) {
    const float least = least_cell_pixels * workspace.camera.metres_per_pixel(workspace.camera.focus());
    float cell = workspace.snap.step;
    for (bool by_two = true; cell < least; by_two = !by_two) {
        cell *= by_two ? 2.0F : 5.0F;
    }
    return cell;
}

/// On the plane z = 0 in 2D, and on the ground in 3D.
void sketch_grid(const Workspace& workspace, DrawList& list) {
    const EditCamera& camera = workspace.camera;
    const bool flat = workspace.space() == Space::two_d;
    const int second_axis = flat ? 1 : 2;
    const float cell = grid_cell(workspace);
    const auto longer_side = static_cast<float>(std::max(camera.area().size.x, camera.area().size.y));
    const float reach = longer_side * camera.metres_per_pixel(camera.focus()) * (flat ? 0.5F : 0.8F);
    const int cells = static_cast<int>(reach / cell) + 2;
    const ivec2 middle{glm::round(vec2{camera.focus().x, camera.focus()[second_axis]} / cell)};

    const auto point = [&](ivec2 node) {
        const vec2 place = vec2{node} * cell;
        return flat ? vec3{place, -grid_setback} : vec3{place.x, -grid_setback, place.y};
    };
    for (int across = 0; across < 2; ++across) {
        const int along = 1 - across;
        for (int line = middle[across] - cells; line <= middle[across] + cells; ++line) {
            ivec2 from{line};
            ivec2 to{line};
            from[along] = middle[along] - cells;
            to[along] = middle[along] + cells;
            Color color = line % cells_per_major_line == 0 ? major_line : minor_line;
            if (line == 0) {
                color = colors::axes[along == 0 ? 0 : second_axis].faded(axis_line_alpha);
            }
            list.lines.push_back({point(from), point(to), color});
        }
    }
}

/// An arrow that arches, so that it stands clear of the floor that both its ends are on.
void sketch_arch(vec3 from, vec3 to, const Pen& pen, Sketch& sketch) {
    constexpr int segments = 16;
    constexpr float rise_per_length = 0.07F;
    const float rise = glm::distance(from, to) * rise_per_length;
    vec3 last = from;
    for (int segment = 1; segment <= segments; ++segment) {
        const float part = static_cast<float>(segment) / segments;
        const vec3 next = glm::mix(from, to, part) + y_axis * (4 * rise * part * (1 - part));
        sketch.line(last, next, {pen.color, pen.width, segment == segments ? pen.head : 0});
        last = next;
    }
}

/// Wires always show. Other references, such as parents, show while either end is selected.
void sketch_references(const Workspace& workspace, Sketch& sketch) {
    constexpr float head = 11;
    const Stage& stage = workspace.stage();
    const Selection& selection = workspace.document.selection();
    for (const StageItem& item : stage.items()) {
        for (const Reference& reference : item.look->references) {
            const StageItem* target = stage.find(reference.target);
            if (target == nullptr) {
                continue;
            }
            const bool selected = selection.contains(item.name()) || selection.contains(target->name());
            if (!reference.output.empty()) {
                sketch_arch(target->centre(), item.centre(), {colors::wire, selected ? 3.0F : 2.0F, head},
                            sketch);
            } else if (selected) {
                sketch.line(item.centre(), target->centre(), {colors::reference, 2, head});
            }
        }
    }
}

/// Numbers the points as the inspector does. A polygon that crosses itself has no figure, so its edges are
/// drawn too: they show what there is to mend.
void sketch_outline(const StageItem& item, const FieldRow& row, Sketch& sketch) {
    constexpr std::size_t most_numbered = 40;
    const auto* points = row.value.get_if<Value::List>();
    if (points == nullptr) {
        return;
    }
    const auto corner = [&](std::size_t index) {
        return item.pose.to_world(to_vector((*points)[index % points->size()]));
    };
    for (std::size_t index = 0; index < points->size(); ++index) {
        if (item.look->is_marker) {
            sketch.line(corner(index), corner(index + 1), {colors::mistake});
        }
        if (points->size() <= most_numbered) {
            sketch.note(std::to_string(index + static_cast<std::size_t>(row.first_number)), corner(index));
        }
    }
}

void sketch_outlines(const Workspace& workspace, const StageItem& item, Sketch& sketch) {
    for (const FieldGroup& group : field_groups(*item.look->entity, workspace.kinds(), workspace.space())) {
        for (const FieldRow& row : group.rows) {
            if (row.spec != nullptr && row.spec->type == FieldType::outline && !row.fault) {
                sketch_outline(item, row, sketch);
            }
        }
    }
}

}  // namespace

void sketch_level(const Workspace& workspace, Sketch& sketch) {
    sketch.begin(workspace.camera);
    workspace.stage().draw(sketch.world);
    sketch_grid(workspace, sketch.world);
    sketch_references(workspace, sketch);
    for (const std::string& name : workspace.document.selection()) {
        if (const StageItem* item = workspace.stage().find(name)) {
            // Its guides are drawn again, bolder and through whatever hides them.
            for (const Line& guide : item->look->guides.lines) {
                sketch.line(item->pose.to_world(guide.from), item->pose.to_world(guide.to), {guide.color, 1});
            }
            sketch.outline(item->look->extent, item->pose, {colors::selected});
            if (workspace.document.selection().size() == 1) {
                sketch_outlines(workspace, *item, sketch);
            }
        }
    }
}

}  // namespace fulcrum::editor
