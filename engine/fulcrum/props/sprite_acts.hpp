#pragma once

#include <fulcrum/character/controller.hpp>

#include <string_view>
#include <vector>

namespace fulcrum {

/// The names of the animations that would show what a character is doing, the best first.
std::vector<std::string_view> acts_of(const CharacterState& state, const CharacterTuning& tuning,
                                      bool carrying);

/// Whether it is on a ladder or a pole and is not going anywhere, so that its animation should wait.
bool rests_in_climb(const CharacterState& state);

}  // namespace fulcrum
