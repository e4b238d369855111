#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {
namespace {

class Hinge final : public Mechanism, public Grabbable {
public:
    using Mechanism::Mechanism;

    OutputValue output(std::size_t row) const override {
        return row == 0 ? double{degrees(position())} : travel();
    }

    Grip grip() const override { return axis_grip(); }
};

std::optional<Limits> hinge_limits(const Fields& fields) {
    const auto range = fields.range("limits");
    return range ? std::optional{Limits{radians(range->low), radians(range->high)}} : std::nullopt;
}

}  // namespace

Mechanism::Mechanism(Setup& setup, Def def)
    : sim_(setup.sim()), def_(std::move(def)), carrier_(setup.carrier()),
      mount_(inverse(setup.carrier_pose()) * setup.pose()) {
    if (carrier_ && sim_.world().type(carrier_) == BodyType::character) {
        throw std::invalid_argument("a mechanism cannot be mounted on a character");
    }
    body_ = setup.add_body({.type = BodyType::dynamic,
                            .pose = start_pose(),
                            .parts = std::move(def_.parts),
                            .filter = setup.filter(),
                            .mass = setup.fields().number("mass"),
                            .gravity_scale = def_.weightless ? 0.0F : 1.0F});
    fasten();
}

Pose Mechanism::base_pose() const {
    return carrier_ ? sim_.world().pose(carrier_) * mount_ : mount_;
}

Pose Mechanism::start_pose() const {
    if (def_.type == JointType::slider) {
        return base_pose() * Pose{def_.axis * def_.start};
    }
    return base_pose() * Pose{vec3{0}, glm::angleAxis(def_.start, def_.axis)};
}

void Mechanism::fasten() {
    const Pose base = base_pose();
    joint_ = sim_.world().add_joint({.type = def_.type,
                                     .body = body_,
                                     .base = carrier_,
                                     .anchor = base.position,
                                     .axis = base.rotation * def_.axis,
                                     .position = def_.start,
                                     .limits = def_.limits});
    sim_.world().command(joint_, {.speed = 0, .max_effort = def_.friction});
}

void Mechanism::reset() {
    // A new joint forgets the turns that the old one counted, and frees any hand that held it.
    sim_.world().remove(joint_);
    sim_.world().teleport(body_, start_pose());
    fasten();
}

float Mechanism::position() const {
    return sim_.world().state(joint_).position;
}

double Mechanism::travel() const {
    if (!def_.limits) {
        return position() / (2 * pi);
    }
    const float span = def_.limits->high - def_.limits->low;
    return span > 0 ? std::clamp((position() - def_.limits->low) / span, 0.0F, 1.0F) : 0;
}

AxisGrip Mechanism::axis_grip() const {
    return {.joint = joint_,
            .type = def_.type,
            .base = carrier_,
            .anchor = mount_.position,
            .axis = mount_.rotation * def_.axis,
            .limits = def_.limits,
            .friction = def_.friction};
}

void add_hinge_fields(KindTable& table, const HingeDefaults& defaults) {
    constexpr double hundred_turns = 36'000;
    rows::add(
        table, "Hinge",
        {{.name = "limits",
          .type = FieldType::range,
          .fallback = defaults.limits,
          .min = -hundred_turns,
          .max = hundred_turns,
          .unit = "°",
          .help = "The least and the greatest angle. They may span many turns."},
         rows::number("start", 0, {-hundred_turns, hundred_turns, "°"},
                      "The angle at the start, brought inside the limits."),
         rows::number("mass", defaults.mass, rows::mass, "Of the moving part."),
         rows::number("friction", defaults.friction, {0, 1e6, "N·m"}, "The torque that it takes to turn.")});
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision",
              defaults.blocks_in_2d ? rows::layers("mechanism")
                                    : rows::layers("mechanism", {}, Value::List{"character", "crate"}));
    table.outputs = {
        {"angle", OutputType::number, "In degrees, counting whole turns."},
        {"travel", OutputType::number, "From 0 at the lower limit to 1 at the upper; with none, the turns."}};
}

float hinge_start(const Fields& fields) {
    const float start = radians(fields.number("start"));
    const auto limits = hinge_limits(fields);
    return limits ? std::clamp(start, limits->low, limits->high) : start;
}

void add_hinge_guides(Figure& figure, const Fields& fields, vec3 axis, vec3 arm) {
    figure.start.rotation = glm::angleAxis(hinge_start(fields), axis);
    if (const auto limits = hinge_limits(fields)) {
        sketch::arc(figure.guides, arm, axis, limits->low, limits->high, palette::guide);
    }
}

std::unique_ptr<Prop> make_hinge(Setup& setup, Mechanism::Def def) {
    def.limits = hinge_limits(setup.fields());
    def.start = hinge_start(setup.fields());
    def.friction = setup.fields().number("friction");
    return std::make_unique<Hinge>(setup, std::move(def));
}

}  // namespace fulcrum
