#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

vec3 hinge_axis(const Fields& fields) {
    return fields.space() == Space::two_d ? z_axis : y_axis;
}

DrawList door_knobs(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const vec3 across = glm::cross(x_axis, hinge_axis(fields));
    const vec3 out = across * (std::abs(glm::dot(size, across)) / 2 + 0.03F);
    DrawList knobs;
    for (const float side : {-1.0F, 1.0F}) {
        sketch::ball(knobs, x_axis * (size.x * 0.85F) + out * side, 0.06F, sketch::takeable(palette::handle));
    }
    return knobs;
}

Figure door_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const vec3 axis = hinge_axis(fields);
    const vec3 across = glm::cross(x_axis, axis);
    const float thickness = std::abs(glm::dot(size, across));
    Figure made;
    sketch::box(made.moving, x_axis * (size.x / 2), size,
                {fields.color("color").value_or(palette::dark_wood), Pattern::planks});
    made.moving.append(door_knobs(fields), {});
    // Iron straps run out from the hinge, and a plate lies under the knobs.
    constexpr float proud = 0.012F;
    const vec3 through = glm::abs(across) * (thickness + proud);
    const float length = glm::dot(size, axis);
    for (const float side : {-0.3F, 0.3F}) {
        sketch::box(made.moving, x_axis * (size.x * 0.2F) + axis * (side * length),
                    x_axis * (size.x * 0.39F) + axis * (0.05F * length) + through, {palette::iron});
    }
    sketch::box(made.moving, x_axis * (size.x * 0.85F),
                x_axis * std::min(0.14F, size.x / 4) + axis * (0.14F * length) + through, {palette::iron});
    const vec3 pin = axis * (glm::dot(size, axis) / 2 + 0.02F);
    sketch::rod(made.base, -pin, pin, thickness * 0.7F, {palette::iron});
    add_hinge_guides(made, fields, axis, x_axis * size.x);
    return made;
}

std::unique_ptr<Prop> create_door(Setup& setup) {
    const vec3 size = setup.fields().vector("size");
    return make_mechanism(setup, hinge_axis(setup.fields()), {{Box{size}, {x_axis * (size.x / 2)}}},
                          door_knobs(setup.fields()));
}

void door_handles(const Fields& fields, Handles& handles) {
    add_hinge_handles(fields, handles, hinge_axis(fields), x_axis * fields.vector("size").x);
}

}  // namespace

Kind kinds::door() {
    KindTable table{.name = "door",
                    .category = "Mechanisms",
                    .help =
                        "A leaf that reaches along +x from its hinge. It turns about y in 3D, and z in 2D."};
    FieldSpec size = rows::size({1, 2, 0.08}, "Of the leaf.");
    size.fallback_2d = Value::List{2, 0.12};
    rows::add(table, "Shape", {std::move(size)});
    add_mechanism_fields(table, {.works = {.travel = Value::List{0, 110}, .friction = 15}, .mass = 15});
    return {std::move(table), door_figure, create_door, door_handles};
}

}  // namespace fulcrum
