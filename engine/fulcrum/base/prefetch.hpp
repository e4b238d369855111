#pragma once

#include <cstddef>

namespace fulcrum {

inline constexpr std::size_t cache_line = 64;

namespace detail {

/// Has the processor start loading the memory from one address to another, both included.
[[gnu::always_inline]] inline void prefetch(const void* first, const void* last) {
    const auto* bytes = static_cast<const char*>(first);
    const auto length = static_cast<std::size_t>(static_cast<const char*>(last) - bytes);
    for (std::size_t offset = 0; offset < length; offset += cache_line) {
        __builtin_prefetch(bytes + offset);
    }
    __builtin_prefetch(last);
}

}  // namespace detail
}  // namespace fulcrum
