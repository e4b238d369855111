#pragma once

#include <cstddef>
#include <functional>

namespace fulcrum {

/// How many threads this process can run at once: at least 1.
unsigned core_count();

/// Calls `work` with each index below `count`, starting them in order, on up to `threads` threads, of which
/// the caller's is one. If a call throws, no more are started, and the exception is passed on.
void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work);

}  // namespace fulcrum
