#include <fulcrum/base/random.hpp>
#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>

#include <bench/falls/trials.hpp>
#include <bench/stopwatch.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace fulcrum::bench {
namespace {

constexpr float figure_mass = 70;

constexpr int stair_count = 12;
constexpr float stair_rise = 0.2F;
constexpr float stair_tread = 0.28F;

/// They go down along +x from a landing that ends at x = 0.
void add_stairs(Yard& yard) {
    for (int stair = 0; stair < stair_count; ++stair) {
        const float top = stair_rise * static_cast<float>(stair_count - stair);
        const float length = stair == 0 ? 3 : stair_tread;
        yard.add_block({stair_tread * static_cast<float>(stair) - length / 2, top / 2, 0}, {length, top, 8});
    }
}

void note_strain(const World& world, FallOutcome& outcome) {
    for (const JointId joint : world.joints()) {
        const JointView view = world.view(joint);
        const vec3 excess = glm::abs(ball_excess(view.angles, view.ball));
        outcome.widest_gap =
            std::max<double>(outcome.widest_gap, glm::distance(view.on_body.position, view.on_base.position));
        outcome.greatest_excess =
            std::max<double>(outcome.greatest_excess, degrees(std::max({excess.x, excess.y, excess.z})));
    }
}

int count_awake(const Ragdoll& figure) {
    int awake = 0;
    for (std::size_t bone = 0; bone < figure.puppet().size(); ++bone) {
        awake += figure.puppet().world().is_asleep(figure.puppet().body(bone)) ? 0 : 1;
    }
    return awake;
}

}  // namespace

Yard::Yard(Space space, int rate, fulcrum::Rig rig, const Clip* clip)
    : world(space == Space::two_d ? make_box2d_backend() : make_bullet_backend(), gravity),
      dt(1 / static_cast<float>(rate)), rig_(std::move(rig)), clip_(clip) {
    add_block({0, -0.5F, 0}, {100, 1, 100});
}

BodyId Yard::add_block(vec3 centre, vec3 size) {
    return world.add_body({.pose = {centre}, .parts = {{Box{size}}}});
}

Ragdoll& Yard::add_figure(const Pose& place) {
    const auto number = static_cast<std::uint32_t>(figures.size() + 1);
    const auto add_body = [&](BodyDef def) {
        def.parts.front().tag = number;
        return world.add_body(std::move(def));
    };
    places.push_back(place);
    return figures.emplace_back(world, rig_, fit_physique(rig_, world.space(), figure_mass), RagdollTuning{},
                                Filter{.figure = number}, add_body, animated(figures.size()), place);
}

/// No two figures are in step.
ModelPose Yard::animated(std::size_t figure) const {
    const double time = time_ + 0.13 * static_cast<double>(figure);
    return rig_.to_model(rig_.sample(clip_, clip_ != nullptr ? clip_->looped(time) : 0));
}

void Yard::step(const Strength& strength) {
    time_ += dt;
    for (std::size_t figure = 0; figure < figures.size(); ++figure) {
        figures[figure].drive(animated(figure), places[figure], strength, dt);
    }
    world.step(dt);
    for (Ragdoll& figure : figures) {
        figure.sense(false, dt);
    }
}

double measure_tracking(Space space, int rate, const fulcrum::Rig& rig, const Clip* clip) {
    Yard yard{space, rate, rig, clip};
    const Ragdoll& figure = yard.add_figure({});
    double squares = 0;
    for (int step = 0; step < 6 * rate; ++step) {
        yard.step();
        squares += step >= rate ? std::pow(degrees(figure.pose_error()), 2) : 0;
    }
    return std::sqrt(squares / (5 * rate));
}

FallOutcome measure_fall(Space space, int rate, const fulcrum::Rig& rig, const Clip* clip,
                         std::uint32_t seed) {
    Random random{seed * 2654435761U};
    Yard yard{space, rate, rig, clip};
    add_stairs(yard);
    const float turn = random.between(-pi, pi);
    const float facing = space == Space::three_d ? turn : std::round(turn / pi) * pi;
    const float top = stair_rise * stair_count;
    const Ragdoll& figure = yard.add_figure({{-0.1F, top, 0}, glm::angleAxis(facing, y_axis)});
    for (int step = rate / 4 + random.below(rate); step > 0; --step) {
        yard.step();
    }

    const float speed = random.between(2.5F, 4.5F);
    const float aside = random.between(-0.5F, 0.5F);
    const Puppet& puppet = figure.puppet();
    for (std::size_t bone = 0; bone < puppet.size(); ++bone) {
        const vec3 at = yard.world.pose(puppet.body(bone)).position;
        const vec3 shove = vec3{speed, 0, aside} * (0.5F + (at.y - top) / puppet.physique().size);
        yard.world.apply_impulse(puppet.body(bone), shove * yard.world.mass(puppet.body(bone)), at);
    }
    FallOutcome outcome{.time_to_sleep = std::numeric_limits<double>::infinity()};
    for (int step = 1; step <= 10 * rate && std::isinf(outcome.time_to_sleep); ++step) {
        yard.step({.whole = 0});
        note_strain(yard.world, outcome);
        if (count_awake(figure) == 0) {
            outcome.time_to_sleep = static_cast<double>(step) / rate;
        }
    }
    outcome.drop = top - yard.world.pose(puppet.body(0)).position.y;
    return outcome;
}

Pose crowd_place(int figure) {
    constexpr int columns = 5;
    const int rank = figure / columns;
    return {vec3{figure % columns, 0, rank} * 4.0F};
}

CrowdCost measure_active_crowd(const fulcrum::Rig& rig, const Clip* clip) {
    Yard yard{Space::three_d, 60, rig, clip};
    for (int figure = 0; figure < crowd_size; ++figure) {
        yard.add_figure(crowd_place(figure));
    }
    Stopwatch stopwatch;
    stopwatch.time([&] {
        for (int step = 0; step < timed_steps; ++step) {
            yard.step();
        }
    });
    CrowdCost cost{stopwatch.seconds() / timed_steps};
    for (const Ragdoll& figure : yard.figures) {
        cost.awake += figure.state() == Ragdoll::State::standing ? count_awake(figure) : 0;
    }
    return cost;
}

}  // namespace fulcrum::bench
