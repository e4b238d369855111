#pragma once

#include <fulcrum/rig/model.hpp>

#include <array>
#include <string>
#include <string_view>

/// The mannequin is made as any model is: in metres, facing +z, with its left toward +x. A limb hangs along
/// its bones' -y, with the palm inward and the thumb forward.
namespace fulcrum::detail {

inline constexpr std::array<std::string_view, 4> finger_names{"index", "middle", "ring", "little"};

inline constexpr float upper_arm_length = 0.28F;
inline constexpr float forearm_length = 0.255F;
inline constexpr float ankle_height = 0.09F;
inline constexpr vec3 ankle_to_ball{0, -0.065F, 0.125F};

/// What to multiply the left side's x by.
inline float sign_of_side(std::size_t side) {
    return side == left_side ? 1 : -1;
}

inline std::string sided_name(std::string_view name, std::size_t side) {
    return std::string{name} + (side == left_side ? ".L" : ".R");
}

Skin mannequin_skin(const Skeleton& skeleton);

/// The model must have been measured.
std::vector<Clip> mannequin_clips(const Model& model);

}  // namespace fulcrum::detail
