#include <editor/core/grouping.hpp>
#include <editor/core/wire_sketch.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

// In pixels.
constexpr float wire_head = 12;
constexpr float shortest_wire = 8;
constexpr float shortest_arch = 30;
constexpr float shortest_labelled_wire = 60;
constexpr float label_clearance = 170;  ///< From a selected end, whose handles it must not hide.
constexpr float lane_width = 14;

/// With more wires than this in the picture, the rest are straight and bare.
constexpr std::size_t most_arches = 300;
constexpr Color idle_wire = Color::hex(0x7d8694);

/// Returns where a label would go, if there is room for one.
std::optional<vec2> sketch_wire_between(vec3 from, vec3 to, const Pen& pen, int lane, Sketch& sketch) {
    const auto start = sketch.camera().pixel_of(from, sketch.area());
    const auto end = sketch.camera().pixel_of(to, sketch.area());
    if (!start || !end) {
        sketch.line(from, to, {pen.color, pen.width, wire_head});
        return std::nullopt;
    }
    const auto middle = sketch_wire(*start, *end, pen, lane, sketch);
    const bool has_room =
        middle && sketch.area().contains(*middle) && glm::distance(*start, *end) > shortest_labelled_wire;
    return has_room ? middle : std::nullopt;
}

/// How many of the item's earlier references lead to the same entity.
int lane_of(const StageItem& item, const Reference& reference) {
    return static_cast<int>(std::count_if(item.look->references.data(), &reference, [&](const Reference& it) {
        return it.target == reference.target && !it.output.empty();
    }));
}

/// The parts of a whole are outlined with it, and need no arrows to it.
bool only_gathers(const Reference& reference, const StageItem& target) {
    const Entity& entity = *target.look->entity;
    return reference.field == "parent" &&
           (is_instance(entity) || equal_ignoring_case(entity.kind, group_kind));
}

void sketch_reference(const StageItem& item, const Reference& reference, const StageItem& target,
                      bool selected, bool labelled, Sketch& sketch) {
    if (reference.output.empty()) {
        if (selected && !only_gathers(reference, target)) {
            sketch.line(item.centre(), target.centre(), {colors::reference, 2, wire_head});
        }
        return;
    }
    const auto middle =
        sketch_wire_between(target.centre(), item.centre(), {colors::wire, selected ? 3.0F : 2.0F},
                            lane_of(item, reference), sketch);
    const auto end = sketch.camera().pixel_of(item.centre(), sketch.area());
    if (middle && selected && labelled && glm::distance(*middle, end.value_or(*middle)) > label_clearance) {
        sketch.notes.push_back({fmt::format("{} → {}", reference.output, reference.field), *middle,
                                Note::Side::above, colors::wire});
    }
}

}  // namespace

std::optional<vec2> sketch_wire(vec2 from, vec2 to, Pen pen, int lane, Sketch& sketch) {
    const float length = glm::distance(from, to);
    if (length < shortest_wire) {
        return std::nullopt;
    }
    if (length < shortest_arch || sketch.curves.size() > most_arches) {
        if (sketch.shows_any_of(std::array{from, to})) {
            sketch.strokes.push_back({from, to, pen});
        }
        return std::nullopt;
    }
    // It bows upward, clear of the floor that both ends are on, and further on the way back.
    const vec2 along = (to - from) / length;
    const bool rightward = along.x >= 0;
    const vec2 up = vec2{along.y, -along.x} * (rightward ? 1.0F : -1.0F);
    const float rise =
        std::min(length, 700.0F) * (rightward ? 0.1F : 0.16F) + lane_width * static_cast<float>(lane);
    const vec2 middle = (from + to) / 2.0F + up * rise;
    if (!sketch.shows_any_of(std::array{from, middle, to})) {
        return std::nullopt;
    }
    constexpr int segments = 20;
    pen.head = wire_head;
    Curve arch{.pen = pen};
    arch.points.reserve(segments + 1);
    for (int segment = 0; segment <= segments; ++segment) {
        const float part = static_cast<float>(segment) / segments;
        arch.points.push_back(glm::mix(from, to, part) + up * (4 * rise * part * (1 - part)));
    }
    sketch.curves.push_back(std::move(arch));
    sketch.dots.push_back({from, 3, pen.color});
    return middle;
}

void sketch_references(const Stage& stage, const Selection& selection, Sketch& sketch) {
    for (const StageItem& item : stage.items()) {
        for (const Reference& reference : item.look->references) {
            const bool selected = selection.contains(item.name()) || selection.contains(reference.target);
            const StageItem* target =
                selected || !reference.output.empty() ? stage.find(reference.target) : nullptr;
            if (target != nullptr && !item.editing.hidden && !target->editing.hidden) {
                sketch_reference(item, reference, *target, selected, selection.size() == 1, sketch);
            }
        }
    }
}

void sketch_live_wires(const Stage& stage, const Simulation& simulation, Sketch& sketch) {
    const auto centre_now = [&](const StageItem& item, EntityId entity) {
        const vec3 centre = item.look->seat.to_local(item.look->extent.centre());
        return simulation.moves(entity) ? simulation.pose(entity).to_world(centre) : item.centre();
    };
    for (const StageItem& item : stage.items()) {
        for (const Reference& reference : item.look->references) {
            const StageItem* target = reference.output.empty() ? nullptr : stage.find(reference.target);
            const auto source = target != nullptr ? simulation.try_find(target->name()) : std::nullopt;
            const auto sink = source ? simulation.try_find(item.name()) : std::nullopt;
            const OutputSpec* output =
                sink ? simulation.kind(*source).find_output(reference.output) : nullptr;
            if (output == nullptr || !output->is_signal()) {
                continue;
            }
            const SignalId signal = simulation.signal(reference.target + "." + output->name);
            const bool on = simulation.is_on(signal);
            const auto middle = sketch_wire_between(centre_now(*target, *source), centre_now(item, *sink),
                                                    {on ? colors::wire : idle_wire, on ? 3.0F : 2.0F},
                                                    lane_of(item, reference), sketch);
            if (middle) {
                const std::string flag = on ? "on" : "off";
                const bool is_flag = output->type == OutputType::flag;
                sketch.notes.push_back({is_flag ? flag : fmt::format("{:.2f}", simulation.value(signal)),
                                        *middle, Note::Side::above, on ? colors::wire : colors::note});
            }
        }
    }
}

}  // namespace fulcrum::editor
