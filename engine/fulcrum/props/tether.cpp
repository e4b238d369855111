// Ropes and springs.

#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/link.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/handles.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

/// What a rope and a spring each make of their fields.
struct Cord {
    bool elastic = false;
    float length = 0;
    Color color;
};

Cord cord_of(const Fields& fields) {
    const bool elastic = fields.table().find_field("stiffness") != nullptr;
    const float length = fields.number("length");
    return {elastic, length > 0 ? length : glm::length(fields.vector("end")),
            fields.color("color").value_or(elastic ? palette::steel : palette::sandstone)};
}

/// A rope hangs in a parabola of about its length, and a spring is a coil.
void draw_cord(DrawList& list, const Cord& cord, vec3 from, vec3 to) {
    constexpr int coils = 8;
    constexpr float coil_radius = 0.1F;
    constexpr float wire_radius = 0.022F;
    const int segments = cord.elastic ? coils * 6 : 12;
    const float span = glm::distance(from, to);
    const float slack = std::max(cord.length - span, 0.0F);
    const float sag = std::sqrt(3 * span * slack / 8 + slack * slack / 4);
    const vec3 along = direction_or(to - from, y_axis);
    const vec3 across = direction_or(glm::cross(along, z_axis), x_axis) * coil_radius;

    vec3 last = from;
    for (int index = 1; index <= segments; ++index) {
        const float part = static_cast<float>(index) / static_cast<float>(segments);
        const vec3 aside = cord.elastic ? glm::angleAxis(2 * pi * coils * part, along) * across
                                        : -y_axis * (4 * sag * part * (1 - part));
        const vec3 point = index < segments ? glm::mix(from, to, part) + aside : to;
        sketch::rod(list, std::exchange(last, point), point, wire_radius, {cord.color});
    }
    for (const vec3 end : {from, to}) {
        sketch::ball(list, end, 3 * wire_radius, {palette::iron});
    }
}

class Tether final : public Link {
public:
    explicit Tether(Setup& setup) : Link(setup, setup.fields().vector("end")) { read(setup); }

    OutputValue output(std::size_t /*row*/) const override {
        return holds() ? double{world().state(joint()).position} : 0;
    }

private:
    void read(Setup& setup) {
        cord_ = cord_of(setup.fields());
        if (cord_.elastic) {
            elastic_ = {cord_.length, setup.fields().number("stiffness"), setup.fields().number("damping")};
        }
        setup.reaches_down_by(cord_.length);
    }

    void retune_joint(Setup& setup) override {
        read(setup);
        fasten_again();
    }

    JointId fasten(BodyId body, BodyId base, const Ends& ends) override {
        return world().add_joint(
            {.type = JointType::tether,
             .body = body,
             .base = base,
             .anchor = ends.on_body.position,
             .limits = cord_.elastic ? std::nullopt : std::optional{Limits{0, cord_.length}},
             .base_anchor = ends.on_base.position,
             .elastic = elastic_});
    }

    void draw_between(DrawList& list, const Figure& /*figure*/, const Ends& ends) const override {
        draw_cord(list, cord_, ends.on_base.position, ends.on_body.position);
    }

    Cord cord_;
    Elastic elastic_;
};

Figure tether_figure(const Fields& fields) {
    Figure made;
    draw_cord(made.moving, cord_of(fields), vec3{0}, fields.vector("end"));
    return made;
}

std::vector<FieldFault> rope_faults(const Fields& fields) {
    constexpr float rounding = 0.01F;
    if (cord_of(fields).length < glm::length(fields.vector("end")) - rounding) {
        return {{"length", "the rope is too short to reach its `end`"}};
    }
    return {};
}

void tether_handles(const Fields& /*fields*/, Handles& handles) {
    handles.offsets.emplace_back("end");
    handles.measures = {{"end"}, {"length"}};
}

Kind tether_kind(KindTable table, std::vector<FieldSpec> own_fields) {
    rows::add(
        table, "Ends",
        {rows::vector("end", {0, -2, 0}, {-1000, 1000, "m"}, "Where it holds the body, in its own axes.")});
    rows::add(table, "Length", std::move(own_fields));
    rows::add(table, "Look", {rows::color()});
    table.outputs = {{"span", OutputType::number, "The distance between its ends, in metres."}};
    return {std::move(table), tether_figure, [](Setup& setup) { return std::make_unique<Tether>(setup); },
            tether_handles};
}

constexpr rows::Quantity cord_length{0, 2000, "m"};

}  // namespace

Kind kinds::rope() {
    KindTable table =
        link_table("rope", "Keeps a point of a body within its length of here. It can go slack.");
    table.check = rope_faults;
    return tether_kind(std::move(table),
                       {rows::number("length", 0, cord_length, "When taut. With 0, as it is placed.")});
}

Kind kinds::spring() {
    return tether_kind(
        link_table("spring", "Pulls and pushes a point of a body to its length from here."),
        {rows::number("length", 0, cord_length, "When relaxed. With 0, as it is placed."),
         rows::number("stiffness", 500, {0.001, 1e8, "N/m"}, "Its force for each metre of stretch."),
         rows::number("damping", 20, {0, 1e7, "N·s/m"}, "Its force against the speed of stretching.")});
}

}  // namespace fulcrum
