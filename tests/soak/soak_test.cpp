// Random input in random clutter. FULCRUM_SOAK_STEPS makes it longer than the short one that is the default,
// and FULCRUM_SOAK_SEED starts from another room.

#include "clutter.hpp"
#include "fidget.hpp"

#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/actor.hpp>
#include <support/setting.hpp>

#include <algorithm>
#include <array>
#include <map>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

constexpr long steps_in_a_room = 2500;

/// The world without what moves: a crate or a platform in the way is no trap, as it can go again.
class FixedPart final : public Surroundings {
public:
    explicit FixedPart(const World& world) : world_(world) {}

    Space space() const override { return world_.space(); }
    std::optional<BodyState> find_state(BodyId body) const override { return world_.find_state(body); }

    void gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const override {
        world_.gather(region, filter, found);
        std::erase_if(found, [](const Obstacle& obstacle) { return obstacle.type != BodyType::fixed; });
    }

    std::vector<Obstacle> solids_in(const Aabb& region) const {
        std::vector<Obstacle> found;
        gather(region, {}, found);
        std::erase_if(found, [](const Obstacle& obstacle) { return obstacle.surface.one_way; });
        return found;
    }

private:
    const World& world_;
};

struct Totals {
    long steps = 0;
    long deaths = 0;
    long grounded = 0;
    double distance = 0;
    float deepest = 0;
};

/// Whether some plain way of holding the stick and the buttons takes a copy of the character away from here.
bool can_leave(const Actor& hero, const FixedPart& fixed, float dt) {
    constexpr float far_enough = 0.3F;
    constexpr int headings = 16;
    CharacterController controller;
    for (int plan = 0; plan < 3 * headings; ++plan) {
        const float angle = 2 * pi * static_cast<float>(plan % headings) / headings;
        CharacterInput input{.move = {std::cos(angle), std::sin(angle)}, .crouch = plan >= 2 * headings};
        CharacterState state = hero.state();
        for (int step = 0; static_cast<float>(step) * dt < 1; ++step) {
            input.jump = plan >= headings && std::fmod(static_cast<float>(step) * dt, 0.5F) > 0.1F;
            controller.step(state, input, hero.tuning(), {fixed}, dt);
            if (glm::distance(state.feet, hero.state().feet) > far_enough) {
                return true;
            }
        }
    }
    return false;
}

/// A copy of the character holds the stick as it is. Once it gets no further, it must be on the ground and
/// still.
void check_comes_to_rest(const Actor& hero, vec2 move, const FixedPart& fixed, float dt) {
    CharacterController controller;
    CharacterState state = hero.state();
    const auto hold = [&](float seconds) {
        std::vector<vec3> path;
        for (auto left = std::lround(seconds / dt); left > 0; --left) {
            controller.step(state, {.move = move}, hero.tuning(), {fixed}, dt);
            path.push_back(state.feet);
        }
        return extent(path);
    };
    hold(1.5F);
    const Aabb earlier = hold(0.4F);
    const Aabb later = hold(0.4F);
    const bool gets_no_further =
        glm::distance(earlier.low, later.low) + glm::distance(earlier.high, later.high) < 1e-4F;
    if (gets_no_further) {
        INFO("holding ", vec3{move, 0}, " at ", state.feet);
        REQUIRE(glm::length(later.size()) < 0.001F);
        REQUIRE(state.ground);
    }
}

void check_place(const Actor& hero, const FixedPart& fixed, Totals& totals) {
    const UprightCapsule capsule = hero.capsule();
    REQUIRE(std::isfinite(glm::length(capsule.feet) + glm::length(hero.state().velocity())));
    REQUIRE(overlaps(room.grown(0.005F), {capsule.feet, capsule.feet}));
    for (const Obstacle& obstacle : fixed.solids_in(capsule.bounds())) {
        const float depth = -separation(capsule, obstacle.solid, fixed.space()).distance;
        totals.deepest = std::max(totals.deepest, depth);
        REQUIRE(depth <= 0.005F);
    }
}

void check_no_wall_between(const FixedPart& fixed, vec3 from, vec3 to) {
    const Ray path{from, direction_or(to - from, y_axis), glm::distance(from, to)};
    for (const Obstacle& obstacle : fixed.solids_in({glm::min(from, to), glm::max(from, to)})) {
        REQUIRE(!raycast(path, obstacle.solid));
    }
}

/// `outside_speed` is what platforms and crates could add.
void check_speed(const CharacterState& before, const Actor& hero, float outside_speed, float dt) {
    const CharacterTuning& tuning = hero.tuning();
    const CharacterState& after = hero.state();
    const float takeoff = JumpArc{tuning}.takeoff_speed();
    const float dash =
        after.since_dash <= tuning.dash_time + 2 * dt ? tuning.dash_distance / tuning.dash_time : 0;
    const float falling = std::max({-before.velocity().y, -after.velocity().y, 0.0F});

    // A sloping ceiling turns some of a jump sideways, and a wall jump adds to a run along the wall.
    const float across = std::max(tuning.run_speed + std::max(takeoff / 2, tuning.wall_jump_speed / 2), dash);
    REQUIRE(glm::length(horizontal(after.velocity())) <= across + outside_speed + 0.01F);
    REQUIRE(after.velocity().y <= std::max(takeoff, dash) + outside_speed + 0.01F);

    // A steep slope turns some of a fall sideways, a corner nudges, and a walk goes up steps and slopes.
    const vec3 travel = after.feet - before.feet;
    const float fastest = std::max({glm::length(horizontal(before.velocity())), tuning.run_speed, dash});
    const float run = (fastest + falling / 2 + takeoff / 2 + outside_speed) * dt;
    REQUIRE(glm::length(horizontal(travel)) <= run + tuning.corner_correction + 0.01F);
    const float stairs = std::ceil(run / tuning.radius + 1) * tuning.step_height + run;
    REQUIRE(std::abs(travel.y) <= std::max({takeoff, dash, falling}) * dt + stairs);
}

void soak_a_room(long seed, Totals& totals) {
    constexpr std::array rates{30, 60, 144};
    const bool with_movers = seed % 4 >= 2;
    Random random{static_cast<std::uint32_t>(seed) * 2654435761U};
    Stage stage{seed % 2 == 0 ? Space::two_d : Space::three_d, rates.at(seed % 3)};
    build_clutter(stage, random, with_movers);
    stage.hero(clear_place, random.chance(0.5F) ? "abilities: [wall_jump, double_jump, dash]" : "");

    Simulation& sim = stage.sim();
    const Actor& hero = *sim.prop_as<Actor>(sim.find("hero"));
    const FixedPart fixed{sim.world()};
    Input input;
    for (long step = 0; step < steps_in_a_room; ++step) {
        const CharacterState before = hero.state();
        const int deaths = hero.deaths();
        INFO("room ", seed, ", step ", step, ", from ", before.feet, " to ", hero.state().feet);
        fidget_with_feet(input, random, sim.dt());
        sim.set_input(sim.players().front(), input);
        sim.step();

        check_place(hero, fixed, totals);
        if (hero.deaths() > deaths) {
            REQUIRE(with_movers);
            ++totals.deaths;
            continue;
        }
        const vec3 lift = y_axis * hero.tuning().radius;
        check_no_wall_between(fixed, before.feet + lift, hero.state().feet + lift);
        check_speed(before, hero, with_movers ? 2 * top_mover_speed : 0, sim.dt());
        if (step % 50 == 0) {
            REQUIRE(can_leave(hero, fixed, sim.dt()));
        }
        if (step % 250 == 0) {
            check_comes_to_rest(hero, input.move, fixed, sim.dt());
        }
        totals.grounded += hero.state().ground ? 1 : 0;
        totals.distance += glm::distance(before.feet, hero.state().feet);
    }
    totals.steps += steps_in_a_room;
}

}  // namespace

TEST_CASE("the rooms that have shown faults stay free of them") {
    Totals totals;
    const std::map<long, std::string> rooms{{105, "shuttling in a gutter under a ceiling"},
                                            {108, "hanging on a rim that is ground only to a slanting cast"},
                                            {205, "a foothold that leads onto a steep face"},
                                            {562, "a press over a crate"},
                                            {961, "wedged between three walls"},
                                            {1817, "creeping along a wall onto a steep crease"},
                                            {2780, "a one-way floor across a wall at head height"},
                                            {2822, "a crate squeezed from underfoot"},
                                            {3773, "a step onto a one-way floor from inside it"},
                                            {3829, "wall jumps that add up"}};
    for (const auto& room_and_fault : rooms) {
        INFO(room_and_fault.second);
        soak_a_room(room_and_fault.first, totals);
    }
}

TEST_CASE("no input in any clutter gets a character into a solid, through it, too fast or stuck") {
    const long steps = setting("FULCRUM_SOAK_STEPS", 60'000);
    Totals totals;
    for (long seed = setting("FULCRUM_SOAK_SEED", 1); totals.steps < steps; ++seed) {
        soak_a_room(seed, totals);
    }
    fmt::print(
        "{} steps, {} of them on the ground; {:.0f} m travelled; {} crushed; deepest in a solid {:.3f} mm\n",
        totals.steps, totals.grounded, totals.distance, totals.deaths, 1000 * totals.deepest);
    CHECK(totals.grounded > totals.steps / 10);
    CHECK(totals.distance > 0.01 * static_cast<double>(totals.steps));
}
