#pragma once

#include <fulcrum/base/handle.hpp>

namespace fulcrum {

using EntityId = Handle<struct EntityTag>;

/// What an entity's parts are tagged with. A part with the default tag, 0, is no entity's.
constexpr std::uint32_t tag_of(EntityId entity) {
    return entity.index + 1;
}

/// One output of one entity, found once by name and then read quickly.
struct SignalId {
    EntityId entity;
    std::uint32_t output = 0;  ///< Its row in the kind's table of outputs.
};

/// One input field of one entity, whether a signal or a constant feeds it.
struct InputPort {
    EntityId entity;
    std::uint32_t index = 0;
};

/// The value from which a signal counts as on.
inline constexpr double on_threshold = 0.5;

}  // namespace fulcrum
