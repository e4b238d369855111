#pragma once

#include <fulcrum/base/random.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::test {

/// Changes the stick and the buttons of the feet now and then.
void fidget_with_feet(Input& input, Random& random, float dt);

/// Grabs at what is near, wrenches it about, carries, turns, throws and fixes.
void fidget_with_hands(Input& input, Random& random, const Simulation& sim);

}  // namespace fulcrum::test
