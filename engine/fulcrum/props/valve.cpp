#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixture.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/tank.hpp>
#include <fulcrum/sim/audible.hpp>

namespace fulcrum {
namespace {

constexpr float valve_radius = 0.2F;
constexpr float pipe_radius = 0.08F;

/// A pipe with square bends from one point to another: level along x and z, and upright either first or last.
void lay_pipe(DrawList& list, vec3 from, vec3 to, bool upright_first) {
    const Material copper{palette::copper};
    for (const int axis : upright_first ? std::array{1, 2, 0} : std::array{0, 2, 1}) {
        vec3 bend = from;
        bend[axis] = to[axis];
        if (glm::distance(from, bend) > rows::length.min) {
            sketch::rod(list, from, bend, pipe_radius, copper);
            sketch::ball(list, bend, pipe_radius * 1.25F, copper);
        }
        from = bend;
    }
}

/// The point at a height over a tank's bottom, at least `margin` inside its walls, that is nearest to `near`.
vec3 point_in_tank(const Tank& tank, vec3 near, float height, float margin) {
    const Pose floor = tank.pool().floor;
    const vec3 reach = glm::max(tank.size() / 2.0F - margin, 0.0F);
    return floor.to_world(horizontal(glm::clamp(floor.to_local(near), -reach, reach)) + y_axis * height);
}

class Valve final : public Prop, public Audible {
public:
    explicit Valve(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), open_(setup.input("open")),
          flow_(setup.fields().number("flow")), from_name_(setup.fields().text("from")),
          to_name_(setup.fields().text("to")) {
        add_fixture(setup, {{Ball{valve_radius}}});
    }

    void start() override {
        from_ = sim_.try_find(from_name_).value_or(EntityId{});
        to_ = sim_.try_find(to_name_).value_or(EntityId{});
    }

    void drive() override {
        wanted_ = is_piped() ? water_in(flow_ * openness() / sim_.rate()) : 0;
        if (wanted_ > 0) {
            Reservoir::ask(tank(from_)->reservoir(), tank(to_)->reservoir(), wanted_);
        }
    }

    void move() override {
        moved_ =
            wanted_ > 0 ? Reservoir::transfer(tank(from_)->reservoir(), tank(to_)->reservoir(), wanted_) : 0;
    }

    OutputValue output(std::size_t row) const override {
        return row == 0 ? OutputValue{moved_ > 0} : OutputValue{rate()};
    }

    void add_noises(std::vector<Noise>& noises) const override {
        if (moved_ == 0 || !is_piped()) {
            return;
        }
        constexpr float middling_rate = 0.5F;
        const float force = saturated(std::sqrt(static_cast<float>(rate())), std::sqrt(middling_rate));
        const Tank& filled = *tank(to_);
        noises.push_back({.stock = "water",
                          .span = Noise::Span::looped,
                          .at = point_in_tank(filled, sim_.pose(id_).position, filled.pool().size.y, 0),
                          .volume = force,
                          // A vessel's note rises as it fills.
                          .pitch = 0.85F + 0.3F * filled.pool().size.y / filled.size().y});
    }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float /*blend*/) const override {
        const quat turned = glm::angleAxis(static_cast<float>(openness()) * -pi / 2, z_axis);
        list.append(figure.moving, pose * Pose{vec3{0}, turned});
        if (is_piped()) {
            draw_pipes(list, pose.position);
        }
    }

private:
    /// Null if none was named, or it has been removed.
    Tank* tank(EntityId entity) const { return sim_.contains(entity) ? sim_.prop_as<Tank>(entity) : nullptr; }
    bool is_piped() const { return tank(from_) != nullptr && tank(to_) != nullptr; }
    double openness() const { return std::clamp(sim_.read(open_), 0.0, 1.0); }
    double rate() const { return cubic_metres(moved_) * sim_.rate(); }

    void draw_pipes(DrawList& list, vec3 valve) const {
        constexpr float spout_height = 0.45F;
        constexpr float spout_reach = 0.35F;
        constexpr float nozzle = 0.2F;
        const Tank& filled = *tank(to_);
        const vec3 outlet = point_in_tank(*tank(from_), valve, 2 * pipe_radius, pipe_radius);
        const vec3 spout = point_in_tank(filled, valve, filled.size().y + spout_height, spout_reach);
        const vec3 mouth = spout - y_axis * nozzle;
        lay_pipe(list, outlet, valve, false);
        lay_pipe(list, valve, spout, spout.y > valve.y);
        sketch::rod(list, spout, mouth, pipe_radius * 1.2F, {palette::copper});
        if (moved_ == 0) {
            return;
        }

        const vec3 splash = point_in_tank(filled, valve, filled.pool().size.y, spout_reach);
        const float radius =
            pipe_radius * std::clamp(static_cast<float>(std::sqrt(rate() / flow_)), 0.2F, 1.0F);
        sketch::rod(list, mouth, splash, radius, {filled.water_color().faded(0.75F), Pattern::glow});
        constexpr int drops = 5;
        for (int drop = 0; drop < drops; ++drop) {
            const auto age = static_cast<float>(std::fmod(2 * sim_.time() + double(drop) / drops, 1.0));
            const vec3 out = glm::angleAxis(static_cast<float>(drop) * 2 * pi / drops, y_axis) * x_axis;
            const vec3 arc = out * (3 * age) + y_axis * (10 * age * (1 - age));
            sketch::ball(list, splash + arc * radius, 0.035F, {palette::ice.faded(0.8F), Pattern::glow});
        }
    }

    Simulation& sim_;
    EntityId id_;
    InputPort open_;
    double flow_;
    std::string from_name_;
    std::string to_name_;
    EntityId from_;
    EntityId to_;
    Water wanted_ = 0;
    Water moved_ = 0;
};

/// A round body with a dial, whose needle lies level when it is shut and upright when it is open.
Figure valve_figure(const Fields& /*fields*/) {
    constexpr float dial = 0.75F * valve_radius;
    Figure made;
    sketch::disc(made.base, vec3{0}, valve_radius, 1.5F * valve_radius, {palette::copper});
    sketch::disc(made.base, vec3{0}, dial, 1.6F * valve_radius, {palette::paper});
    sketch::box(made.moving, vec3{0}, {1.8F * dial, 0.3F * dial, 1.75F * valve_radius}, {palette::danger});
    return made;
}

std::vector<FieldFault> valve_faults(const Fields& fields) {
    if (!fields.text("from").empty() && fields.text("from") == fields.text("to")) {
        return {{"to", "a valve must lead to another tank than it comes from"}};
    }
    return {};
}

FieldSpec tank_row(const char* name, const char* help) {
    return {.name = name, .type = FieldType::entity, .target_kind = "tank", .help = help};
}

}  // namespace

Kind kinds::valve() {
    KindTable table{
        .name = "valve",
        .category = "Water",
        .help = "Moves water from one tank to another, until the one is empty or the other full.",
        .outputs = {{"flowing", OutputType::flag, "On while water goes through it."},
                    {"rate", OutputType::number, "What goes through it, in cubic metres a second."}},
        .check = valve_faults};
    rows::add(table, "Water",
              {tank_row("from", "The tank that it empties."), tank_row("to", "The tank that it fills."),
               rows::input("open", 0, "The fraction of its flow that it lets through."),
               rows::number("flow", 0.5, {0, 10'000, "m³/s"}, "When it is fully open.")});
    rows::add(table, "Collision", rows::layers("world", {}, Value::List{"character", "crate"}));
    return {std::move(table), valve_figure, [](Setup& setup) { return std::make_unique<Valve>(setup); }};
}

}  // namespace fulcrum
