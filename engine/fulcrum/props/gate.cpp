#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

Figure gate_figure(const Fields& fields) {
    vec3 size = fields.vector("size");
    if (fields.space() == Space::two_d) {
        size.z = 1;  // Less deep than a block, so that it slides out of sight behind one.
    }
    Figure made;
    sketch::box(made.moving, vec3{0}, size, {fields.color("color").value_or(palette::steel), Pattern::metal});
    const float band = std::min(size.y / 4, 0.3F);
    constexpr float proud = 0.02F;
    sketch::box(made.moving, y_axis * ((band - size.y) / 2 + proud), {size.x + proud, band, size.z + proud},
                {palette::gold, Pattern::stripes});
    add_slider_guides(made, fields, size);
    return made;
}

std::unique_ptr<Prop> create_gate(Setup& setup) {
    const Fields& fields = setup.fields();
    return make_mechanism(setup, glm::normalize(local_slide(fields)), {{Box{fields.vector("size")}}});
}

}  // namespace

Kind kinds::gate() {
    KindTable table{.name = "gate",
                    .category = "Mechanisms",
                    .help = "A barrier that a servo slides open. It stops at what is in its way."};
    rows::add(table, "Shape", {rows::size({0.4, 3, 3})});
    // A gate opens into a slot in a wall or a floor, which no designer wants to have to cut.
    add_mechanism_fields(table, {.works = {.type = JointType::slider,
                                           .travel = Value::List{0, 3, 0},
                                           .speed = 2,
                                           .effort = 2000,
                                           .has_open = true},
                                 .mass = 60,
                                 .by_hand = false,
                                 .ignores = {"world"}});
    return {std::move(table), gate_figure, create_gate, add_slider_handles};
}

}  // namespace fulcrum
