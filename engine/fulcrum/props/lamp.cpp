#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/handles.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

DrawList bulb_drawing(float radius, Color color, float brightness) {
    DrawList bulb;
    sketch::bulb(bulb, radius, color, brightness);
    if (brightness > 0) {
        bulb.lights.push_back({z_axis * (2 * radius), color, 16 * radius, brightness});
    }
    return bulb;
}

Color bulb_color(const Fields& fields) {
    return fields.color("color").value_or(palette::spring);
}

class Lamp final : public Prop {
public:
    explicit Lamp(Setup& setup)
        : sim_(setup.sim()), input_(setup.input("input")), radius_(setup.fields().number("radius")),
          color_(bulb_color(setup.fields())) {}

    void draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float /*blend*/) const override {
        const auto brightness = static_cast<float>(std::clamp(sim_.read(input_), 0.0, 1.0));
        list.append(bulb_drawing(radius_, color_, brightness), pose);
    }

private:
    Simulation& sim_;
    InputPort input_;
    float radius_;
    Color color_;
};

Figure lamp_figure(const Fields& fields) {
    const float radius = fields.number("radius");
    const auto brightness = static_cast<float>(fields.wire("input").constant);
    Figure made{.moving = bulb_drawing(radius, bulb_color(fields), brightness)};
    sketch::disc(made.base, z_axis * (-0.6F * radius), 1.25F * radius, 0.8F * radius, {palette::iron});
    return made;
}

void lamp_handles(const Fields& /*fields*/, Handles& handles) {
    handles.measures.push_back({"radius"});
    handles.out_of_wall = z_axis;
}

}  // namespace

Kind kinds::lamp() {
    KindTable table{
        .name = "lamp", .category = "Signals", .help = "A bulb that shows a signal. It faces along z."};
    rows::add(table, "Signal", {rows::input("input", 0, "How brightly it glows.")});
    rows::add(table, "Look", {rows::number("radius", 0.15, {0.01, 20, "m"}, "Of the bulb."), rows::color()});
    return {std::move(table), lamp_figure, [](Setup& setup) { return std::make_unique<Lamp>(setup); },
            lamp_handles};
}

}  // namespace fulcrum
