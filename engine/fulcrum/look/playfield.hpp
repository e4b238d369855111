#pragma once

/// How far toward the viewer things are drawn in 2D, where solids have a depth of their own about z = 0.
namespace fulcrum::playfield {

/// Pictures of order 0 cover whatever is behind this.
inline constexpr float pictures = 70;
/// Characters, and what rides on them, are brought forward by this much, so that no scenery hides them.
inline constexpr float characters = 80;

}  // namespace fulcrum::playfield
