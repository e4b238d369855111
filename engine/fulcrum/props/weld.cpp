#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/link.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

namespace fulcrum {
namespace {

class Weld final : public Link {
public:
    using Link::Link;

private:
    JointId fasten(BodyId body, BodyId base, const Ends& ends) override {
        return world().add_joint(
            {.type = JointType::weld, .body = body, .base = base, .anchor = ends.on_body.position});
    }
};

/// A plate with a rivet at each corner.
Figure weld_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    Figure made;
    sketch::box(made.moving, vec3{0}, size, {fields.color("color").value_or(palette::iron)});
    for (const vec2 corner : {vec2{-1, -1}, vec2{-1, 1}, vec2{1, -1}, vec2{1, 1}}) {
        sketch::disc(made.moving, vec3{corner, 0} * size * 0.3F, std::min(size.x, size.y) / 10,
                     size.z + 0.02F, {palette::silver});
    }
    return made;
}

}  // namespace

Kind kinds::weld() {
    KindTable table = link_table("weld", "Fixes a body to another as it is placed. Each keeps its own mass.");
    rows::add(table, "Look", {rows::size({0.3, 0.3, 0.84}, "Of the plate that is drawn."), rows::color()});
    return {std::move(table), weld_figure, [](Setup& setup) { return std::make_unique<Weld>(setup); }};
}

}  // namespace fulcrum
