#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/route.hpp>
#include <fulcrum/props/solid_fields.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

Route::Def route_of(const Fields& fields) {
    // One that is stopped in play keeps its place along the route, so the route must have legs.
    const float speed = fields.number("speed");
    return {.points = fields.points("path"),
            .speed = speed > 0 ? speed : 1,
            .wait = fields.number("wait"),
            .eased = fields.flag("ease"),
            .loops = fields.flag("loop")};
}

class Platform final : public Prop, public Tunable {
public:
    explicit Platform(Setup& setup)
        : sim_(setup.sim()), route_(route_of(setup.fields())), moves_(setup.fields().number("speed") > 0),
          run_(setup.input("run")), carrier_(setup.carrier()),
          home_(inverse(setup.carrier_pose()) * setup.pose()),
          axes_(glm::conjugate(setup.carrier_pose().rotation) * setup.parent_axes()),
          spin_axis_(sim_.space() == Space::two_d ? z_axis : y_axis), spin_(setup.fields().number("spin")),
          rock_(setup.fields().number("rock")), rock_time_(setup.fields().number("rock_time")),
          target_(setup.carrier_pose() * local_pose()) {
        body_ = setup.add_body({.type = BodyType::kinematic,
                                .pose = target_,
                                .parts = solid::parts(setup.fields(), solid::Body::driven),
                                .filter = setup.filter()});
        float lowest = 0;
        for (const vec3 point : setup.fields().points("path")) {
            lowest = std::min(lowest, (setup.parent_axes() * (point - route_.at(0).offset)).y);
        }
        setup.reaches_down_by(-lowest);
    }

    void drive() override {
        if (is_left_behind()) {
            jump_to_place();
        }
        ticks_ += sim_.read(run_) >= on_threshold ? 1 : 0;
        target_ = carrier_after_step() * local_pose();
        sim_.world().move_to(body_, target_);
    }

    void reset() override {
        ticks_ = 0;
        phase_ = {};
        jump_to_place();
    }

    bool retune(Setup& setup, std::string_view field) override {
        const Fields& fields = setup.fields();
        if (is_placing(field) || field == "path" || field == "ease" || field == "loop" || field == "rock") {
            return false;
        }
        go_on_from(phase_now());
        route_ = Route{route_of(fields)};
        moves_ = fields.number("speed") > 0;
        spin_ = fields.number("spin");
        rock_time_ = fields.number("rock_time");
        if (fields.table().find_field(field)->group != "Motion") {
            refit_body(sim_.world(), body_, setup.id(), solid::parts(fields, solid::Body::driven));
            sim_.world().set_filter(body_, setup.filter());
        }
        return true;
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        go_on_from(dynamic_cast<const Platform&>(before).phase_now());
        jump_to_place();
    }

    OutputValue output(std::size_t /*row*/) const override { return double{place().travel}; }

    void hash(Hasher& hasher) const override {
        hasher.add(ticks_);
        hasher.add(phase_.progress);
    }

private:
    /// How far each of its motions has come, whatever their speeds.
    struct Phase {
        double progress = 0;  ///< Along the route.
        double spun = 0;      ///< In degrees.
        double rocked = 0;    ///< In rounds.
    };

    double clock() const { return static_cast<double>(ticks_) / sim_.rate(); }

    double route_time() const { return route_.time_at(phase_.progress) + (moves_ ? clock() : 0); }
    Route::Place place() const { return route_.at(route_time()); }

    Phase phase_now() const {
        return {route_.progress_at(route_time()), std::fmod(phase_.spun + spin_ * clock(), 360),
                std::fmod(phase_.rocked + clock() / rock_time_, 1)};
    }

    void go_on_from(const Phase& phase) {
        phase_ = phase;
        ticks_ = 0;
    }

    /// Whether its carrier is further off than a wrong guess at its step explains, and so has respawned.
    bool is_left_behind() const {
        constexpr float leeway = 0.5F;  // m
        if (!carrier_) {
            return false;
        }
        const Pose place = sim_.world().pose(carrier_) * local_pose();
        const float stride = glm::length(sim_.world().state(body_).velocity.linear) * sim_.dt();
        return glm::distance(place.position, target_.position) > leeway + 2 * stride;
    }

    void jump_to_place() {
        target_ = (carrier_ ? sim_.world().pose(carrier_) : Pose{}) * local_pose();
        sim_.world().teleport(body_, target_);
    }

    /// In the carrier's frame.
    Pose local_pose() const {
        const Phase now = phase_now();
        const auto spun = static_cast<float>(now.spun);
        const auto phase = static_cast<float>(now.rocked);
        const quat spin = glm::angleAxis(radians(spun), axes_ * spin_axis_);
        const quat rock = glm::angleAxis(radians(rock_) * std::sin(2 * pi * phase), z_axis);
        return {home_.position + axes_ * place().offset, spin * home_.rotation * rock};
    }

    /// Another platform has already said where it will be. For any other body it is a guess from its speed.
    Pose carrier_after_step() const {
        if (!carrier_) {
            return {};
        }
        if (const auto* platform = sim_.prop_as<Platform>(sim_.owner(carrier_))) {
            return platform->target_;
        }
        const BodyState state = sim_.world().state(carrier_);
        return {state.pose.position + state.velocity_at(state.pose.position) * sim_.dt(),
                rotation_from_vector(state.velocity.angular * sim_.dt()) * state.pose.rotation};
    }

    Simulation& sim_;
    Route route_;
    bool moves_;  ///< Along the route.
    InputPort run_;
    BodyId carrier_;
    Pose home_;
    quat axes_;
    vec3 spin_axis_;
    float spin_;
    float rock_;
    float rock_time_;
    Phase phase_;             ///< At the start, or when it was last tuned.
    std::int64_t ticks_ = 0;  ///< That it has run for since.
    Pose target_;
    BodyId body_;
};

Figure platform_figure(const Fields& fields) {
    Figure made{.moving = solid::drawing(fields, solid::Body::driven, Pattern::metal)};
    const quat to_local = glm::conjugate(fields.rotation("rotation"));
    std::vector<vec3> path = fields.points("path");
    if (path.empty()) {
        return made;
    }
    made.start.position = to_local * path.front();
    if (fields.flag("loop")) {
        path.push_back(path.front());
    }
    for (std::size_t index = 1; index < path.size(); ++index) {
        made.guides.lines.push_back(
            {to_local * path[index - 1], to_local * path[index], palette::guide, true});
    }
    return made;
}

void platform_handles(const Fields& fields, Handles& handles) {
    add_shape_handles(fields, handles);
    handles.paths.emplace_back("path");
}

}  // namespace

Kind kinds::platform() {
    KindTable table{
        .name = "platform",
        .category = "Terrain",
        .help = "Ground that follows a path or turns, and that nothing stops.",
        .outputs = {{"travel", OutputType::number, "How far along its path it is, from 0 to 1."}}};
    solid::add_shape_fields(table, {3, 0.4, 3});
    rows::add(table, "Motion",
              {{.name = "path",
                .type = FieldType::points,
                .fallback = Value::List{},
                .unit = "m",
                .help = "Offsets from where it is placed, visited in turn and then in reverse.",
                .in_parent_axes = true},
               rows::number("speed", 2, {0, 100, "m/s"}, "Along the path; with easing, the mean."),
               rows::number("wait", 0, {0, 3600, "s"}, "The pause on arriving at each point."),
               rows::flag("ease", false, "Starts and stops gently at each point."),
               rows::flag("loop", false, "Goes on from the last point to the first, and not back."),
               rows::number("spin", 0, {-1440, 1440, "°/s"}, "About y in 3D, and z in 2D."),
               rows::number("rock", 0, {-180, 180, "°"}, "How far it tilts to each side, about its own z."),
               rows::number("rock_time", 4, {0.5, 3600, "s"}, "For a tilt to both sides and back."),
               rows::input("run", true, "It stands still while this is off.")});
    solid::add_surface_fields(table, solid::Body::driven);
    solid::add_look_fields(table);
    rows::add(table, "Collision", rows::layers("world"));
    return {std::move(table), platform_figure, [](Setup& setup) { return std::make_unique<Platform>(setup); },
            platform_handles};
}

}  // namespace fulcrum
