#pragma once

#include <fulcrum/sim/input.hpp>
#include <fulcrum/solve/cell.hpp>

#include <vector>

namespace fulcrum::solving {

/// One tick of a way that was found, or played.
struct Footstep {
    Input input;
    vec3 feet{0};          ///< After it.
    bool rests = false;    ///< It ends a move, somewhere that could be stayed at.
    CellKey move_key = 0;  ///< Stands for the move that it is a step of, and its like.
};

using Way = std::vector<Footstep>;

}  // namespace fulcrum::solving
