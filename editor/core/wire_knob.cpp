#include <editor/core/boxes.hpp>
#include <editor/core/field_edits.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/ports.hpp>
#include <editor/core/wire_knob.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// In pixels, from the entity's corner, where there is a square for resizing.
constexpr float wire_knob_clearance = 22;

/// Off the upper left corner, since the arrows point up and to the right.
vec3 place_of_wire_knob(const EditCamera& camera, const StageItem& item) {
    const Aabb box = world_bounds(item.look->extent, item.pose);
    const auto beyond = [&](vec3 on_screen) {
        const vec3 way = camera.camera().pose.rotation * on_screen;
        return way * (glm::dot(glm::abs(way), box.size()) / 2 +
                      wire_knob_clearance * camera.knob_unit(box.centre()));
    };
    return box.centre() + beyond(-x_axis) + beyond(y_axis);
}

/// Of the nearest entity along the ray that has an input, other than the source.
Ports ports_to_feed(const Workspace& workspace, const Ray& ray, const std::string& source) {
    for (const Pick& pick : pick_all(workspace.stage(), ray)) {
        Ports ports = ports_of(workspace, *pick.item);
        if (pick.item->name() != source && std::ranges::count(ports, Port::Role::input, &Port::role) > 0) {
            return ports;
        }
    }
    return {};
}

Reading lead_wire(Workspace& workspace, const Pointer& pointer, const Port& output, vec3 from) {
    // Or the input that the last move wired would seem to be taken.
    workspace.document.cancel();
    const Ray ray = forgiving_ray(workspace.stage(), workspace.camera, pointer.pixel);
    const Ports offered = ports_to_feed(workspace, ray, output.entity);
    const vec3 end = meet_plane(pointer.ray, from, workspace.camera.sight_of(from)).value_or(from);
    Reading reading{.figure = output.name(), .trace = {from, end}};
    std::vector<FieldEdit> edits;
    if (const auto input = obvious_input(offered)) {
        reading.figure = fmt::format("Wire {} to {}", output.name(), input->name());
        edits.push_back({input->entity, input->field, output.name()});
        reading.trace.clear();  // The wire itself is drawn.
    } else if (!offered.empty()) {
        reading.refusal = fmt::format("{} is wired already. T shows its ports.", offered.front().entity);
    }
    workspace.document.preview({reading.figure, with_edits(workspace.document.committed(), edits)});
    return reading;
}

}  // namespace

void add_wire_knob(const Workspace& workspace, const StageItem& item, Knobs& knobs) {
    const std::optional<Port> output = main_output(ports_of(workspace, item));
    if (!output) {
        return;
    }
    const auto take = [port = *output, from = item.centre()](Workspace&, const Pointer&) -> Drag {
        return [=](Workspace& dragged_in, const Pointer& pointer) {
            return std::optional(lead_wire(dragged_in, pointer, port, from));
        };
    };
    knobs.push_back({.name = "wire",
                     .points = {place_of_wire_knob(workspace.camera, item)},
                     .color = colors::wire,
                     .hint = fmt::format("Drag to what {} should drive. T shows every port.", output->name()),
                     .take = take});
}

}  // namespace fulcrum::editor
