#pragma once

#include <fulcrum/physics/world.hpp>

#include <stage/stage.hpp>

#include <algorithm>

/// What the tests of mechanisms share. The mechanism under test is called `it`, and is placed at `hub`.
namespace fulcrum::test {

inline constexpr float g = 9.81F;
inline constexpr vec3 hub{0, 1.5F, 0};

/// Of a default wheel: a disc of 8 kg and 0.5 m.
inline constexpr float wheel_inertia = 8 * 0.5F * 0.5F / 2;

/// Adds the mechanism, a floor, and a hero who can reach it.
inline void add_within_reach(Stage& stage, std::string_view kind, std::string_view fields,
                             std::string_view hero_fields = "") {
    stage.floor();
    stage.add("it", kind, hub, fields);
    stage.hero(stage.flat() ? vec3{-1.5F, 0, 0} : vec3{0, 0, 1.8F}, hero_fields);
}

/// A point on the face of a wheel, 0.4 m out, at an angle in degrees.
inline vec3 on_rim(const Stage& stage, float angle) {
    return hub + glm::angleAxis(radians(angle), z_axis) * vec3{0.4F, 0, stage.flat() ? 0 : 0.05F};
}

/// Takes hold of the rim if it is not held yet, leads it round in a second, and stays there for another.
inline void wind(Stage& stage, float from, float to) {
    stage.input.grab = true;
    for (float done = 0; done < 1; done += stage.dt()) {
        stage.input.aim = on_rim(stage, glm::mix(from, to, done));
        stage.play(stage.dt());
    }
    stage.input.aim = on_rim(stage, to);
    stage.play(1);
}

inline BodyId body_of(Stage& stage, std::string_view entity = "it") {
    return stage.sim().body(stage.sim().find(entity));
}

/// Gives a body an angular impulse about z.
inline void twist(Stage& stage, float impulse) {
    World& world = stage.sim().world();
    const vec3 centre = world.state(body_of(stage)).centre_of_mass;
    world.apply_impulse(body_of(stage), y_axis * (impulse / 2), centre + x_axis);
    world.apply_impulse(body_of(stage), y_axis * (-impulse / 2), centre - x_axis);
}

struct Swing {
    double low = 0;
    double high = 0;
};

/// Plays, and returns the least and the greatest value of a signal on the way.
inline Swing watch(Stage& stage, std::string_view signal, float seconds) {
    Swing swing{stage.value(signal), stage.value(signal)};
    for (auto left = std::lround(seconds / stage.dt()); left > 0; --left) {
        stage.play(stage.dt());
        swing = {std::min(swing.low, stage.value(signal)), std::max(swing.high, stage.value(signal))};
    }
    return swing;
}

/// Adds `clock`, whose `travel` goes steadily from 0 to 1 in the given time, and then stays there.
inline void add_clock(Stage& stage, float seconds) {
    stage.add("clock", "slider", {0, 50, 0}, fmt::format("motor: 1, speed: {}", 1 / seconds));
}

/// Adds a door that a hero who walks along x pushes toward its upper limit.
inline void add_door_ahead(Stage& stage, std::string_view fields) {
    stage.floor();
    if (stage.flat()) {
        stage.add("it", "door", {2, 2.3F, 0},
                  fmt::format("size: [2.2, 0.1, 1], rotation: [0, 0, -90], {}", fields));
    } else {
        stage.add("it", "door", {2, 1.05F, -0.8F},
                  fmt::format("size: [1.2, 2, 0.1], rotation: [0, -90, 0], {}", fields));
    }
}

}  // namespace fulcrum::test
