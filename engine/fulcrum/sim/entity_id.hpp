#pragma once

#include <fulcrum/base/handle.hpp>

namespace fulcrum {

using EntityId = Handle<struct EntityTag>;

/// One output of one entity, found once by name and then read quickly.
struct SignalId {
    EntityId entity;
    std::uint32_t output = 0;  ///< Its row in the kind's table of outputs.
};

/// The value from which a signal counts as on.
inline constexpr double on_threshold = 0.5;

}  // namespace fulcrum
