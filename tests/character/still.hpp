#pragma once

namespace fulcrum::test {

/// The most that a character at rest may move, in metres.
inline constexpr float still = 1e-4F;

}  // namespace fulcrum::test
