#pragma once

#include <fulcrum/hand/grip.hpp>
#include <fulcrum/physics/world.hpp>

#include <functional>

namespace fulcrum {

using BodyTest = std::function<bool(BodyId)>;

struct Pick {
    BodyId body;
    vec3 point{0};
};

/// What a press would take: in 2D what is under the aim, or very nearly, and in 3D the first thing on the
/// line from the eye through the aim. It can move, and is within reach, in sight, and not bearing the holder.
///
/// Characters, one-way floors and what the holder passes through hide nothing. Seen from the side, in 2D,
/// neither do things that could be taken themselves, except those that `is_mounted`, such as doors.
std::optional<Pick> pick(const World& world, const Reach& reach, const BodyTest& can_take,
                         const BodyTest& is_mounted = {});

/// Whether no wall lies between the holder's eye and a point. The bodies that are `see_through` are no walls.
bool can_see(const World& world, const Reach& reach, vec3 point, const BodyTest& see_through);

/// The body that presses down on `body` in this contact, or none.
BodyId resting_on(BodyId body, const Contact& contact);

/// Whether the holder stands on the body, or on a stack that does. Lifting it would be flying.
bool bears_holder(const World& world, BodyId body, const Reach& reach);

}  // namespace fulcrum
