#pragma once

#include <fulcrum/rig/model.hpp>

namespace fulcrum {

/// Our own figure, 1.8 m tall, which is generated on first use. Its bones are `hips`, `spine`, `chest`,
/// `neck`, `head`, and with `.L` or `.R`: `shoulder`, `upper_arm`, `forearm`, `hand`, `thigh`, `shin`,
/// `foot`, `toe`, and three each of `thumb`, `index`, `middle`, `ring` and `little`, such as `index2.L`. Its
/// clips are `idle`, `walk`, `run`, `jump`, `fall`, `carry`, `get_up_back`, `get_up_front`, `crouch`,
/// `crouch_walk`, `climb`, `hang` and `mantle`.
std::shared_ptr<const Model> mannequin();

}  // namespace fulcrum
