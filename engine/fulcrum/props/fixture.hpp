#pragma once

#include <fulcrum/sim/setup.hpp>

namespace fulcrum {

/// Makes parts solid where the entity was placed: as parts of its carrier, or else as a fixed body.
inline void add_fixture(Setup& setup, std::vector<Part> parts) {
    if (setup.carrier()) {
        setup.join_carrier(std::move(parts));
    } else {
        setup.add_body({.pose = setup.pose(), .parts = std::move(parts), .filter = setup.filter()});
    }
}

}  // namespace fulcrum
