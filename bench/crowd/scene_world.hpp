#pragma once

#include <fulcrum/physics/world.hpp>

#include <bench/crowd/scene.hpp>

namespace fulcrum::bench {

/// The scene as a level would build it: a body for each box, on the back end of its space.
std::unique_ptr<World> make_world(const Scene& scene);

}  // namespace fulcrum::bench
