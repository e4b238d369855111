#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/link.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/works.hpp>

namespace fulcrum {
namespace {

class Hinge final : public Link, public Gauged {
public:
    explicit Hinge(Setup& setup) : Link(setup), works_(setup) {}

    OutputValue output(std::size_t row) const override { return works_.output(row); }

    void hash(Hasher& hasher) const override {
        Link::hash(hasher);
        works_.hash(hasher);
    }

    void add_gauges(std::vector<Gauge>& gauges) const override { works_.add_gauges(gauges); }

private:
    void retune_joint(Setup& setup) override { works_.retune(setup); }

    JointId fasten(BodyId body, BodyId base, const Ends& ends) override {
        works_.fasten(body, base, ends.on_body.position, ends.on_body.rotation * z_axis);
        return works_.joint();
    }

    void before_step() override { works_.drive(); }
    void after_step() override { works_.observe(); }

    Works works_;
};

Figure hinge_figure(const Fields& fields) {
    constexpr float radius = 0.09F;
    const float length = fields.number("pin");
    Figure made;
    sketch::disc(made.moving, vec3{0}, radius, length, {fields.color("color").value_or(palette::iron)});
    sketch::box(made.moving, vec3{0}, {radius * 1.4F, radius * 0.4F, length + 0.02F}, {palette::gold});
    add_hinge_guides(made, fields, z_axis, x_axis * 0.5F);
    made.start = {};  // Its `start` names the angle that the bodies are placed at, and turns nothing.
    return made;
}

void hinge_handles(const Fields& fields, Handles& handles) {
    add_hinge_handles(fields, handles, z_axis, x_axis * 0.5F);
}

}  // namespace

Kind kinds::hinge() {
    KindTable table = link_table("hinge", "Lets a body turn about the z axis here, freely or under power.");
    add_works_fields(table, {.speed = 360, .effort = 1000});
    FieldSpec pin = rows::number("pin", 0.4, rows::length, "How long it is drawn, along its axis.");
    pin.fallback_2d = 2.1;  // Through a block of the usual depth.
    rows::add(table, "Look", {std::move(pin), rows::color()});
    return {std::move(table), hinge_figure, [](Setup& setup) { return std::make_unique<Hinge>(setup); },
            hinge_handles};
}

}  // namespace fulcrum
