#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <array>

namespace fulcrum {
namespace {

Figure seesaw_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const float stand = size.x / 8;
    const std::array<vec2, 3> trestle{{{-stand * 0.6F, -stand}, {stand * 0.6F, -stand}, {0, 0}}};
    Figure made;
    if (const HullPtr hull = Hull::prism(trestle, size.z * 0.8F)) {
        made.base.solids.push_back({hull, {}, {palette::iron, Pattern::metal}});
    }
    sketch::disc(made.base, vec3{0}, size.y * 0.35F, size.z * 1.06F, {palette::gold});
    sketch::box(made.moving, vec3{0}, size, {fields.color("color").value_or(palette::wood), Pattern::planks});
    add_hinge_guides(made, fields, z_axis, x_axis * (size.x / 2));
    return made;
}

std::unique_ptr<Prop> create_seesaw(Setup& setup) {
    return make_mechanism(setup, z_axis, {{Box{setup.fields().vector("size")}}});
}

void seesaw_handles(const Fields& fields, Handles& handles) {
    add_hinge_handles(fields, handles, z_axis, x_axis * (fields.vector("size").x / 2));
}

}  // namespace

Kind kinds::seesaw() {
    KindTable table{.name = "seesaw",
                    .category = "Mechanisms",
                    .help = "A plank on a free hinge at its middle, which tips about z under any weight."};
    rows::add(table, "Shape", {rows::size({6, 0.2, 2}, "Of the plank.")});
    add_mechanism_fields(table, {.works = {.travel = Value::List{-20, 20}, .friction = 5, .effort = 5000},
                                 .mass = 40,
                                 .weightless = false});
    return {std::move(table), seesaw_figure, create_seesaw, seesaw_handles};
}

}  // namespace fulcrum
