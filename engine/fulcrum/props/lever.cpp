#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

DrawList lever_knob(const Fields& fields) {
    const float thickness = fields.number("thickness");
    DrawList knob;
    sketch::ball(knob, y_axis * (fields.number("length") - thickness / 2), 1.2F * thickness,
                 sketch::takeable(fields.color("color").value_or(palette::handle)));
    return knob;
}

Figure lever_figure(const Fields& fields) {
    const float length = fields.number("length");
    const float thickness = fields.number("thickness");
    Figure made;
    sketch::box(made.base, y_axis * (-1.5F * thickness), vec3{6, 2, 4} * thickness,
                {palette::iron, Pattern::metal});
    sketch::disc(made.base, vec3{0}, 1.8F * thickness, 2.6F * thickness, {palette::steel});
    sketch::disc(made.base, vec3{0}, 0.6F * thickness, 3.2F * thickness, {palette::gold});
    sketch::rod(made.moving, vec3{0}, y_axis * length, thickness / 2, {palette::silver});
    made.moving.append(lever_knob(fields), {});
    add_hinge_guides(made, fields, z_axis, y_axis * length);
    return made;
}

std::unique_ptr<Prop> create_lever(Setup& setup) {
    const float length = setup.fields().number("length");
    const float thickness = setup.fields().number("thickness");
    // The arm is solid only outside its housing, so a pivot set right on a floor or a wall does not jam.
    const float root = std::min(1.5F * thickness, length / 2);
    const Part arm{Box{{thickness, length - root, thickness}}, {y_axis * ((length + root) / 2)}};
    return make_mechanism(setup, z_axis, {arm}, lever_knob(setup.fields()));
}

void lever_handles(const Fields& fields, Handles& handles) {
    add_hinge_handles(fields, handles, z_axis, y_axis * fields.number("length"));
    handles.lengths.push_back({"length", y_axis});
    handles.measures = {{"length", {false, true, false}}, {"thickness", {true, false, true}}};
    handles.out_of_wall = z_axis;
}

}  // namespace

Kind kinds::lever() {
    KindTable table{
        .name = "lever", .category = "Mechanisms", .help = "An arm on a pivot, which turns about z."};
    rows::add(table, "Shape",
              {rows::number("length", 1, {0.05, 100, "m"}, "From the pivot to the tip."),
               rows::number("thickness", 0.1, {0.01, 10, "m"}, "Of the arm.")});
    add_mechanism_fields(
        table, {.works = {.travel = Value::List{-45, 45}, .friction = 15}, .mass = 4, .blocks_in_2d = false});
    return {std::move(table), lever_figure, create_lever, lever_handles};
}

}  // namespace fulcrum
