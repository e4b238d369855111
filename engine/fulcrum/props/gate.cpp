#include <fulcrum/control/drive.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// `slide` is written in the parent's axes.
vec3 local_slide(const Fields& fields) {
    return glm::conjugate(fields.rotation("rotation")) * fields.vector("slide");
}

Mechanism::Def slider_of(const Fields& fields) {
    const vec3 slide = local_slide(fields);
    return {.type = JointType::slider,
            .axis = glm::normalize(slide),
            .parts = {{Box{fields.vector("size")}}},
            .limits = Limits{0, glm::length(slide)},
            .friction = fields.number("force")};
}

class Gate final : public Mechanism {
public:
    explicit Gate(Setup& setup)
        : Mechanism(setup, slider_of(setup.fields())), open_(setup.input("open")),
          stroke_(glm::length(setup.fields().vector("slide"))),
          drive_(joint(), {.max_speed = setup.fields().number("speed"),
                           .max_effort = setup.fields().number("force"),
                           .braking = setup.fields().number("force") / setup.fields().number("mass")}) {}

    void drive() override {
        const auto open = static_cast<float>(std::clamp(sim().read(open_), 0.0, 1.0));
        drive_.seek(sim().world(), open * stroke_, 0, sim().dt());
    }

    void reset() override {
        Mechanism::reset();
        drive_ = JointDrive{joint(), drive_.tuning()};
    }

    OutputValue output(std::size_t /*row*/) const override { return travel(); }

    void hash(Hasher& hasher) const override { drive_.hash(hasher); }

private:
    InputPort open_;
    float stroke_;
    JointDrive drive_;
};

Figure gate_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    Figure made;
    sketch::box(made.moving, vec3{0}, size, {fields.color("color").value_or(palette::steel), Pattern::metal});
    const float band = std::min(size.y / 4, 0.3F);
    constexpr float proud = 0.02F;
    sketch::box(made.moving, y_axis * ((band - size.y) / 2 + proud), {size.x + proud, band, size.z + proud},
                {palette::gold, Pattern::stripes});

    DrawList opened;
    sketch::frame(opened, size, palette::guide.faded(0.6F));
    made.guides.append(opened, {local_slide(fields)});
    return made;
}

std::vector<FieldFault> gate_faults(const Fields& fields) {
    if (glm::length(fields.vector("slide")) < rows::length.min) {
        return {{"slide", "a gate's slide must have some length"}};
    }
    return {};
}

}  // namespace

Kind kinds::gate() {
    KindTable table{.name = "gate",
                    .category = "Mechanisms",
                    .help = "A barrier that a motor slides open. It stops at what is in its way.",
                    .outputs = {{"travel", OutputType::number, "From 0, shut, to 1, open."}},
                    .check = gate_faults};
    rows::add(table, "Shape", {rows::size({0.4, 3, 3})});
    rows::add(table, "Motion",
              {rows::input("open", 0, "The gate goes to this fraction of its slide."),
               rows::vector("slide", {0, 3, 0}, {-1000, 1000, "m"}, "Its offset when fully open."),
               rows::number("speed", 2, {0.01, 50, "m/s"}, "Its top speed."),
               rows::number("force", 2000, {1, 1e7, "N"}, "The most that its motor pushes or holds."),
               rows::number("mass", 60, rows::mass, "Of the barrier.")});
    rows::add(table, "Look", {rows::color()});
    // A gate opens into a slot in a wall or a floor, which no designer wants to have to cut.
    rows::add(table, "Collision", rows::layers("mechanism", {"world"}));
    return {std::move(table), gate_figure, [](Setup& setup) { return std::make_unique<Gate>(setup); }};
}

}  // namespace fulcrum
