#pragma once

#include <fulcrum/rig/model.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fulcrum {

/// What a character needs a clip for.
enum class ClipRole : std::uint8_t {
    idle,
    walk,
    run,
    jump,
    fall,
    carry,
    crouch,
    crouch_walk,
    climb,
    hang,
    mantle,
    get_up_back,   ///< From lying face up, with its head toward the model's back.
    get_up_front,  ///< From lying face down, with its head toward the model's front.
};

/// In the order of the roles. They are also the names of the mannequin's clips.
inline constexpr std::array<std::string_view, 13> clip_role_names{
    "idle",        "walk",  "run",  "jump",   "fall",        "carry",       "crouch",
    "crouch_walk", "climb", "hang", "mantle", "get_up_back", "get_up_front"};

/// The clip whose name best says that it is for this, such as "Running_A" or "mixamo.com|Run". Null if none
/// does.
const Clip* match_clip(const Model& model, ClipRole role);

/// The role whose clip does for this one, where a model has none.
std::optional<ClipRole> stand_in_for(ClipRole role);

}  // namespace fulcrum
