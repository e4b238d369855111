#pragma once

#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/physics/world.hpp>

#include <stage/stage.hpp>

#include <algorithm>

/// What the tests of handling share. The crate that they handle is called `box`.
namespace fulcrum::test {

inline constexpr float gravity = 9.81F;

/// A floor, the hero at the origin, and half a metre of crate ahead.
inline void set_out(Stage& stage, std::string_view crate_fields = "", std::string_view hero_fields = "") {
    stage.floor();
    stage.hero(vec3{0}, hero_fields);
    stage.add("box", "crate", {1.2F, 0.25F, 0}, fmt::format("size: [0.5, 0.5, 0.5], {}", crate_fields));
}

inline void press(Stage& stage, bool Input::*button, float then_wait = 1.5F) {
    stage.tap(button);
    stage.play(std::max(then_wait, stage.dt()));
}

inline PlayerView hero_view(Stage& stage) {
    return stage.sim().view_of(stage.sim().find("hero"), 1);
}

inline std::string name_or_nothing(Stage& stage, EntityId entity) {
    return entity ? stage.sim().name(entity) : "nothing";
}

inline std::string carried(Stage& stage) {
    return name_or_nothing(stage, hero_view(stage).carried);
}

inline std::string grabbed(Stage& stage) {
    return name_or_nothing(stage, hero_view(stage).grabbed);
}

/// Where a crate is, from the hero's feet.
inline vec3 lead(Stage& stage, std::string_view crate = "box") {
    return stage.at(crate) - stage.at();
}

inline quat rotation_of(Stage& stage, std::string_view entity = "box") {
    return stage.sim().pose(stage.sim().find(entity)).rotation;
}

/// Of a crate that is a cube.
inline Aabb cube_bounds(Stage& stage, float size = 0.5F) {
    return bounds(Box{vec3{size}}, stage.sim().pose(stage.sim().find("box")));
}

/// The least and the greatest of a measure, taken after each step.
template <typename Measure>
Range watch(Stage& stage, float seconds, Measure measure) {
    Range range{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
    for (auto left = std::lround(seconds / stage.dt()); left > 0; --left) {
        stage.play(stage.dt());
        const auto value = static_cast<float>(measure());
        range = {std::min(range.low, value), std::max(range.high, value)};
    }
    return range;
}

inline bool has_event(Stage& stage, std::string_view name) {
    const auto events = stage.sim().events();
    return std::any_of(events.begin(), events.end(), [&](const Event& event) { return event.name == name; });
}

/// Runs a scene in both spaces for each of some values.
template <typename Scene>
void for_each_of(std::initializer_list<float> values, Scene scene,
                 std::initializer_list<int> rates = {30, 60, 240}) {
    for (const float value : values) {
        CAPTURE(value);
        in_both_spaces([&](Stage& stage) { scene(stage, value); }, rates);
    }
}

}  // namespace fulcrum::test
