#pragma once

#include <fulcrum/physics/backend.hpp>

namespace fulcrum {

/// For a World in three dimensions.
std::unique_ptr<Backend> make_bullet_backend();

}  // namespace fulcrum
