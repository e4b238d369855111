#pragma once

#include <compare>
#include <cstdint>

namespace fulcrum {

/// Names one thing in a SlotMap. It goes stale when the thing is removed, even if its slot is reused.
template <typename Tag>
struct Handle {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;  ///< Zero in a handle that names nothing.

    explicit operator bool() const { return generation != 0; }
    friend auto operator<=>(const Handle&,
                            const Handle&) = default;  // NOLINT(modernize-use-nullptr): a misreading
};

}  // namespace fulcrum
