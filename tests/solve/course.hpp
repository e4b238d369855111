#pragma once

#include <stage/stage.hpp>

#include <cstdint>

namespace fulcrum::test {

/// Adds a seeded chain of islands, a default player on the first and a goal on the last. Each link can be
/// crossed by construction: a gap is within 90% of what the jump's formula gives, a ferry comes to both
/// banks, a lever is on the near side of its gate. In 3D the chain turns by any angle.
void lay_course(Stage& stage, std::uint32_t seed);

}  // namespace fulcrum::test
