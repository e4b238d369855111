#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

constexpr Color flame_color = Color::hex(0xffc070);

/// A light at full strength, and the size of the ball that it shines from.
struct Shining {
    explicit Shining(const Fields& fields)
        : light{.color = fields.color("color").value_or(flame_color),
                .range = fields.number("range"),
                .brightness = fields.number("brightness")},
          radius{fields.number("radius")} {}

    DrawList drawing(double input) const {
        const auto level = static_cast<float>(std::clamp(input, 0.0, 1.0));
        DrawList list;
        if (radius > 0) {
            sketch::bulb(list, radius, light.color, level);
        }
        if (level > 0) {
            list.lights.emplace_back(light).brightness *= level;
        }
        return list;
    }

    Light light;
    float radius;
};

class LightSource final : public Prop {
public:
    explicit LightSource(Setup& setup)
        : sim_(setup.sim()), input_(setup.input("input")), shining_(setup.fields()) {}

    void draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float /*blend*/) const override {
        list.append(shining_.drawing(sim_.read(input_)), pose);
    }

private:
    Simulation& sim_;
    InputPort input_;
    Shining shining_;
};

Figure light_figure(const Fields& fields) {
    // While editing, one that waits for a signal is shown lit.
    return {.moving = Shining{fields}.drawing(1)};
}

}  // namespace

Kind kinds::light() {
    KindTable table{
        .name = "light", .category = "Terrain", .help = "Lights what is round it, and casts no shadow."};
    rows::add(table, "Signal", {rows::input("input", 1, "From 0, dark, to 1.")});
    rows::add(table, "Look",
              {rows::number("range", 7, {0.1, 100, "m"}, "Where it has faded to nothing."),
               rows::number("brightness", 1, {0, 10}, "It counts for most at night and in a cave."),
               rows::number("radius", 0.14, {0, 20, "m"}, "Of the glowing ball. With 0 there is none."),
               rows::color()});
    return {std::move(table), light_figure,
            [](Setup& setup) { return std::make_unique<LightSource>(setup); }};
}

}  // namespace fulcrum
