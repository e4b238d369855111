#pragma once

namespace fulcrum::test {

/// How often this thread has called `operator new`.
long allocations_so_far();

}  // namespace fulcrum::test
