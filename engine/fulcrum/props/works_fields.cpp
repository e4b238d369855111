#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/works_fields.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// The names and ranges in which a hinge's fields differ from a slider's.
struct AxisUnits {
    const char* effort_field;
    rows::Quantity position;
    rows::Quantity speed;
    rows::Quantity effort;
    rows::Quantity stiffness;
    float to_si;
};

constexpr double hundred_turns = 36'000;
constexpr AxisUnits hinge_units{.effort_field = "torque",
                                .position = {-hundred_turns, hundred_turns, "°"},
                                .speed = {0.01, 10'000, "°/s"},
                                .effort = {0, 1e7, "N·m"},
                                .stiffness = {0, 1e6, "N·m/°"},
                                .to_si = radians(1)};
constexpr AxisUnits slider_units{.effort_field = "force",
                                 .position = {0, 1000, "m"},
                                 .speed = {0.01, 50, "m/s"},
                                 .effort = {0, 1e7, "N"},
                                 .stiffness = {0, 1e7, "N/m"},
                                 .to_si = 1};

bool slides(const Fields& fields) {
    return fields.table().find_field("slide") != nullptr;
}

const char* servo_field(const Fields& fields) {
    return fields.table().find_field("open") != nullptr ? "open" : "servo";
}

std::optional<Limits> limits_of(const Fields& fields) {
    if (slides(fields)) {
        return Limits{0, glm::length(fields.vector("slide"))};
    }
    const auto range = fields.range("limits");
    return range ? std::optional{Limits{radians(range->low), radians(range->high)}} : std::nullopt;
}

WorksDef::Power power_of(const Fields& fields) {
    if (!fields.value("motor").is_none()) {
        return WorksDef::Power::motor;
    }
    if (fields.flag("self_closing")) {
        return WorksDef::Power::closer;
    }
    return fields.value(servo_field(fields)).is_none() ? WorksDef::Power::none : WorksDef::Power::servo;
}

WorksDef::Ratchet ratchet_of(const Fields& fields) {
    const std::string way = fields.text("ratchet");
    if (way == "none") {
        return WorksDef::Ratchet::none;
    }
    return way == "forward" ? WorksDef::Ratchet::forward : WorksDef::Ratchet::backward;
}

std::vector<FieldFault> works_faults(const Fields& fields) {
    std::vector<FieldFault> faults;
    if (slides(fields) && glm::length(fields.vector("slide")) < rows::length.min) {
        faults.push_back({"slide", "the slide must have some length"});
    }
    const std::string servo = servo_field(fields);
    const bool has_servo = fields.entity().find(servo) != nullptr && !fields.value(servo).is_none();
    const bool has_motor = !fields.value("motor").is_none();
    if ((has_servo && has_motor) || (fields.flag("self_closing") && (has_servo || has_motor))) {
        faults.push_back({has_motor ? "motor" : servo,
                          "it can have only one of `motor`, `" + servo + "` and `self_closing`"});
    }
    if (const float notches = fields.number("notches"); notches != std::floor(notches)) {
        faults.push_back({"notches", "`notches` must be a whole number"});
    } else if (notches == 1 && limits_of(fields)) {
        faults.push_back({"notches", "there is a notch at each end, so `notches` must be 0, or 2 or more"});
    }
    return faults;
}

void add_travel_fields(KindTable& table, const WorksDefaults& defaults, const AxisUnits& units) {
    FieldSpec limits = rows::number("limits", defaults.travel, units.position,
                                    "The least and the greatest angle. They may span many turns.");
    limits.type = FieldType::range;
    FieldSpec slide = rows::vector("slide", {}, {-1000, 1000, "m"}, "Its offset when fully open.");
    slide.fallback = defaults.travel;
    slide.in_parent_axes = true;
    rows::add(table, "Travel",
              {defaults.type == JointType::hinge ? limits : slide,
               rows::number("start", 0, units.position, "Where it is at first, brought inside its travel."),
               rows::number("rest", 0, units.position, "Where it springs back to, closes and latches.")});
}

void add_feel_fields(KindTable& table, const WorksDefaults& defaults, const AxisUnits& units) {
    rows::add(
        table, "Feel",
        {rows::number("friction", defaults.friction, units.effort, "What it takes to move it."),
         rows::number("spring", 0, units.stiffness, "The stiffness of a spring that returns it to rest."),
         rows::number("damping", 1, {0, 100}, "The spring's damping ratio: under 1 it swings past rest."),
         rows::number("notches", 0, {0, 1000}, "How many places it settles in: end to end, or in each turn."),
         rows::number("notch_hold", 30, units.effort, "What it takes to leave a notch, beyond friction.")});
    rows::add(
        table, "Catches",
        {rows::choice("ratchet", {"none", "forward", "backward"}, "The only way that it can move."),
         rows::input("release", false, "Lifts the ratchet while it is on."),
         rows::flag("latch", false, "Catches at rest, until a hand, a motor or a servo moves it."),
         rows::input("lock", false, "Holds it still while it is on; with a latch, once that catches.")});
}

void add_power_fields(KindTable& table, const WorksDefaults& defaults, const AxisUnits& units) {
    FieldSpec motor = rows::input("motor", {}, "It runs at `speed` times this, which may be negative.");
    motor.min = -1000;
    motor.max = 1000;
    const char* servo_help = "It goes to this fraction of its travel.";
    rows::add(
        table, "Power",
        {defaults.has_open ? rows::input("open", 0, servo_help) : rows::input("servo", {}, servo_help),
         std::move(motor), rows::flag("self_closing", false, "It goes back to rest, at `speed`."),
         rows::number("speed", defaults.speed, units.speed, "Of its motor, servo or closer."),
         rows::number(units.effort_field, defaults.effort, units.effort, "The most that they push or hold."),
         rows::number("kp", 10, {0, 1000, "1/s"}, "How briskly it follows a hand or a servo."),
         rows::number("ki", 0, {0, 1000, "1/s²"}, "How quickly it makes up a lasting lag."),
         rows::number("kd", 0, {0, 2}, "How much its own speed holds it back.")});
}

}  // namespace

void add_works_fields(KindTable& table, const WorksDefaults& defaults) {
    const bool hinge = defaults.type == JointType::hinge;
    const AxisUnits& units = hinge ? hinge_units : slider_units;
    add_travel_fields(table, defaults, units);
    add_power_fields(table, defaults, units);
    add_feel_fields(table, defaults, units);
    table.check = works_faults;
    table.outputs = {
        hinge ? OutputSpec{"angle", OutputType::number, "In degrees, counting whole turns."}
              : OutputSpec{"offset", OutputType::number, "In metres along the slide."},
        {"travel", OutputType::number, "From 0 at one end to 1 at the other; with no limits, the turns."},
        {"speed", OutputType::number, hinge ? "In degrees a second." : "In metres a second."},
        {"latched", OutputType::flag, "Whether its latch has caught."},
        {"slammed", OutputType::flag, "A pulse when it hits an end, or its latch, at speed."}};
}

WorksDef works_of(const Fields& fields) {
    const AxisUnits& units = slides(fields) ? slider_units : hinge_units;
    const std::optional<Limits> limits = limits_of(fields);
    const auto place = [&](const char* field) {
        const float written = fields.number(field) * units.to_si;
        return limits ? std::clamp(written, limits->low, limits->high) : written;
    };
    const WorksDef::Power power = power_of(fields);
    return {.type = slides(fields) ? JointType::slider : JointType::hinge,
            .limits = limits,
            .start = place("start"),
            .rest = place("rest"),
            .friction = fields.number("friction"),
            .stiffness = fields.number("spring") / units.to_si,
            .damping_ratio = fields.number("damping"),
            .notches = static_cast<int>(fields.number("notches")),
            .notch_hold = fields.number("notch_hold"),
            .ratchet = ratchet_of(fields),
            .latch = fields.flag("latch"),
            .power = power,
            .power_field = power == WorksDef::Power::motor ? "motor" : servo_field(fields),
            .speed = fields.number("speed") * units.to_si,
            .effort = fields.number(units.effort_field),
            .gains = {fields.number("kp"), fields.number("ki"), fields.number("kd")}};
}

vec3 local_slide(const Fields& fields) {
    return glm::conjugate(fields.rotation("rotation")) * fields.vector("slide");
}

void add_hinge_guides(Figure& figure, const Fields& fields, vec3 axis, vec3 arm) {
    const WorksDef works = works_of(fields);
    figure.start.rotation = glm::angleAxis(works.start, axis);
    if (works.limits) {
        sketch::arc(figure.guides, arm, axis, works.limits->low, works.limits->high, palette::guide);
    }
}

void add_slider_guides(Figure& figure, const Fields& fields, vec3 size) {
    const vec3 slide = local_slide(fields);
    figure.start.position = glm::normalize(slide) * works_of(fields).start;
    DrawList opened;
    sketch::frame(opened, size, palette::guide.faded(0.6F));
    figure.guides.append(opened, {slide});
}

}  // namespace fulcrum
