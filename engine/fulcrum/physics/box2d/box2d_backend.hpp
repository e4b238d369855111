#pragma once

#include <fulcrum/physics/backend.hpp>

namespace fulcrum {

/// For a World in the plane z = 0.
std::unique_ptr<Backend> make_box2d_backend();

}  // namespace fulcrum
