#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

Figure slider_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const vec3 slide = local_slide(fields);
    const vec3 way = glm::normalize(slide);
    const float thinnest = std::min({size.x, size.y, size.z});
    Figure made;
    sketch::box(made.moving, vec3{0}, size, {fields.color("color").value_or(palette::wood), Pattern::planks});
    sketch::ball(made.moving, z_axis * (size.z / 2), thinnest * 0.3F, sketch::takeable(palette::handle));

    // A rail runs through it, from one stop to the other.
    const vec3 overhang = way * (glm::dot(glm::abs(way), size) / 2 + thinnest * 0.2F);
    sketch::rod(made.base, -overhang, slide + overhang, thinnest * 0.12F, {palette::silver});
    for (const vec3 stop : {-overhang, slide + overhang}) {
        sketch::ball(made.base, stop, thinnest * 0.25F, {palette::iron});
    }
    add_slider_guides(made, fields, size);
    return made;
}

std::unique_ptr<Prop> create_slider(Setup& setup) {
    const Fields& fields = setup.fields();
    return make_mechanism(setup, glm::normalize(local_slide(fields)), {{Box{fields.vector("size")}}});
}

}  // namespace

Kind kinds::slider() {
    KindTable table{
        .name = "slider", .category = "Mechanisms", .help = "A drawer or a bolt, to slide by hand."};
    rows::add(table, "Shape", {rows::size({0.6, 0.3, 0.3})});
    add_mechanism_fields(table, {.works = {.type = JointType::slider,
                                           .travel = Value::List{1, 0, 0},
                                           .friction = 40,
                                           .speed = 1,
                                           .effort = 300},
                                 .mass = 5});
    return {std::move(table), slider_figure, create_slider, add_slider_handles};
}

}  // namespace fulcrum
