#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <cmath>

namespace fulcrum {
namespace {

constexpr int rim_segments = 20;
constexpr float rim_tube = 0.1F;  // Of the wheel's radius.

vec3 on_rim(float radius, int index) {
    return glm::angleAxis(2 * pi * static_cast<float>(index) / rim_segments, z_axis) * x_axis *
           (radius * (1 - rim_tube));
}

DrawList wheel_rim(const Fields& fields) {
    const float radius = fields.number("radius");
    DrawList rim;
    for (int index = 0; index < rim_segments; ++index) {
        sketch::rod(rim, on_rim(radius, index), on_rim(radius, index + 1), radius * rim_tube,
                    sketch::takeable(fields.color("color").value_or(palette::handle)));
        rim.solids.back().joins.sides = Joins::below | Joins::above;
    }
    return rim;
}

Figure wheel_figure(const Fields& fields) {
    const float radius = fields.number("radius");
    const float thickness = fields.number("thickness");
    const float tube = radius * rim_tube;
    Figure made{.moving = wheel_rim(fields)};
    for (Solid& segment : made.moving.solids) {
        // Long enough to meet the next on the outside of the bend.
        std::get<Cylinder>(segment.shape).height += 2 * tube * std::tan(pi / rim_segments);
    }
    sketch::disc(made.base, z_axis * -thickness, radius * 0.3F, thickness, {palette::iron});
    sketch::disc(made.moving, vec3{0}, radius * 0.18F, thickness * 1.5F, {palette::gold});

    constexpr int segments_per_spoke = 4;
    for (int index = 0; index < rim_segments; index += segments_per_spoke) {
        sketch::rod(made.moving, vec3{0}, on_rim(radius, index), tube * 0.6F, {palette::silver});
    }
    sketch::ball(made.moving, on_rim(radius, 0), tube * 1.7F, {palette::gold});
    add_hinge_guides(made, fields, z_axis, x_axis * (radius * 1.2F));
    return made;
}

std::unique_ptr<Prop> create_wheel(Setup& setup) {
    const Cylinder disc{setup.fields().number("radius"), setup.fields().number("thickness")};
    return make_mechanism(setup, z_axis, {{disc, {vec3{0}, sketch::along_z()}}}, wheel_rim(setup.fields()));
}

void wheel_handles(const Fields& fields, Handles& handles) {
    add_hinge_handles(fields, handles, z_axis, x_axis * fields.number("radius"));
    handles.lengths.push_back({"radius", -x_axis});
    handles.measures = {{"radius", {true, true, false}}, {"thickness", {false, false, true}}};
    handles.out_of_wall = z_axis;
}

}  // namespace

Kind kinds::wheel() {
    KindTable table{.name = "wheel", .category = "Mechanisms", .help = "A disc to wind by hand, about z."};
    rows::add(table, "Shape",
              {rows::number("radius", 0.5, {0.05, 100, "m"}, "Of the disc."),
               rows::number("thickness", 0.1, {0.01, 10, "m"}, "Of the disc.")});
    add_mechanism_fields(table, {.works = {.friction = 15}, .mass = 8, .blocks_in_2d = false});
    return {std::move(table), wheel_figure, create_wheel, wheel_handles};
}

}  // namespace fulcrum
