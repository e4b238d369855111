#include <editor/core/field_rows.hpp>
#include <editor/core/level_sketch.hpp>
#include <editor/core/stage_drawing.hpp>
#include <editor/core/wire_sketch.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/view/frustum.hpp>
#include <fulcrum/view/hud.hpp>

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

/// Through the origin: on the ground in perspective, and otherwise facing the viewer.
void sketch_grid(const Workspace& workspace, DrawList& list) {
    const EditCamera& camera = workspace.camera;
    const bool flat = camera.camera().projection == Projection::orthographic;
    const int normal = camera.grid_axis();
    const ivec2 axes{normal == 0 ? 1 : 0, normal == 2 ? 1 : 2};
    const float cell = grid_cell(workspace);
    const auto longer_side = static_cast<float>(std::max(camera.area().size.x, camera.area().size.y));
    const float reach = longer_side * camera.metres_per_pixel(camera.focus()) * (flat ? 0.5F : 0.8F);
    const int cells = static_cast<int>(reach / cell) + 2;
    const ivec2 middle{glm::round(vec2{camera.focus()[axes.x], camera.focus()[axes.y]} / cell)};

    const auto point = [&](ivec2 node) {
        vec3 place{-grid_setback};
        place[axes.x] = static_cast<float>(node.x) * cell;
        place[axes.y] = static_cast<float>(node.y) * cell;
        return place;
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
                color = colors::axes[axes[along]].faded(axis_line_alpha);
            }
            list.lines.push_back({point(from), point(to), color, camera.is_axis_view()});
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
    for (const FieldGroup& group :
         field_groups(*item.look->entity, workspace.kinds(), workspace.document.level().setting())) {
        for (const FieldRow& row : group.rows) {
            if (row.spec != nullptr && row.spec->type == FieldType::outline && !row.fault) {
                sketch_outline(item, row, sketch);
            }
        }
    }
}

void sketch_selected(const StageItem& item, Sketch& sketch) {
    // Its guides are drawn again, bolder and through whatever hides them.
    for (const Line& guide : item.look->guides().lines) {
        sketch.line(item.pose.to_world(guide.from), item.pose.to_world(guide.to), {guide.color, 1});
    }
    sketch.outline(item.look->extent, item.pose, {colors::selected});
}

/// Of a great many, each has only a dot.
void sketch_selection(const Workspace& workspace, Sketch& sketch) {
    constexpr std::size_t most_outlined = 300;
    const Stage& stage = workspace.stage();
    const Selection& selection = workspace.document.selection();
    const Frustum seen{sketch.camera().projection_matrix(sketch.area().aspect()) *
                       sketch.camera().view_matrix()};
    std::vector<const StageItem*> shown;
    for (const std::string& name : selection) {
        if (const StageItem* item = stage.find(name);
            item != nullptr && !item->editing.hidden && seen.may_see(item->drawn_bounds)) {
            shown.push_back(item);
        }
    }
    for (const StageItem* item : shown) {
        if (shown.size() > most_outlined) {
            sketch.dot(item->bounds.centre(), 1.5F, colors::selected, true);
        } else {
            sketch_selected(*item, sketch);
        }
        if (selection.size() == 1) {
            sketch_outlines(workspace, *item, sketch);
        }
    }
}

}  // namespace

void sketch_level(const Workspace& workspace, Sketch& sketch) {
    sketch.begin(workspace.camera);
    draw_stage(workspace.stage(), workspace.camera, sketch.world);
    name_controls(sketch.world.labels,
                  {.mode = workspace.space() == Space::two_d ? ViewMode::side : ViewMode::third_person});
    sketch_grid(workspace, sketch.world);
    sketch_selection(workspace, sketch);
    sketch_references(workspace.stage(), workspace.document.selection(), sketch);
}

}  // namespace fulcrum::editor
