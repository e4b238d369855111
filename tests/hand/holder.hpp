#pragma once

#include <fulcrum/hand/hand.hpp>

#include <control/scene.hpp>

namespace fulcrum::test {

/// A scene with a hand whose holder faces the origin: from the left in 2D, and from the front in 3D.
struct Holder : Scene {
    explicit Holder(Setting setting) : Scene(setting) {
        reach.eye = is_flat ? vec3{-1.6F, 1.6F, 0} : vec3{0, 1.6F, 1.6F};
    }

    /// The body that a press would take there, or none.
    BodyId picked(vec3 aim) {
        reach.aim = aim;
        return pick(world, reach, [](BodyId) { return true; }).value_or(Pick{}).body;
    }

    void take(vec3 aim, const Grip& grip) {
        reach.aim = aim;
        const std::optional<Pick> found = pick(world, reach, [](BodyId) { return true; });
        REQUIRE(found);
        hand.take(world, found.value_or(Pick{}), grip, reach);
    }

    /// Not a number if nothing is held, which fails every comparison.
    vec3 held_point() const { return hand.point().value_or(vec3{std::nanf("")}); }

    /// Moves the aim through `place(0)` to `place(1)`, and calls `watch` at each step.
    template <typename Place, typename Watch>
    void lead(float seconds, Place place, Watch watch) {
        run(seconds, [&](float time) {
            watch();
            reach.aim = place(time / seconds);
            hand.update(reach, dt);
        });
    }

    template <typename Watch>
    void glide(vec3 to, float seconds, Watch watch) {
        const vec3 from = reach.aim;
        lead(
            seconds, [&](float fraction) { return glm::mix(from, to, fraction); }, watch);
    }

    void glide(vec3 to, float seconds) {
        glide(to, seconds, [] {});
    }

    /// Keeps the aim where it is.
    void wait(float seconds) { glide(reach.aim, seconds); }

    /// Likewise, and gives the range of `measure()` meanwhile.
    template <typename Measure>
    Range watch(float seconds, Measure measure) {
        Range range;
        glide(reach.aim, seconds, [&] { range.add(measure()); });
        return range;
    }

    /// The furthest that a body gets from where it is now, while the aim stays.
    float drift(BodyId body, float seconds) {
        const vec3 start = world.pose(body).position;
        return watch(seconds, [&] { return glm::distance(world.pose(body).position, start); }).high;
    }

    Reach reach;
    Hand hand;
};

}  // namespace fulcrum::test
