#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <type_traits>

namespace fulcrum::bench {

/// Does the work in a child process. In a heap that earlier work has riddled with holes, memory that is freed
/// is not the next to be used, and the resident peak would measure the holes.
template <typename Work>
auto in_fresh_process(const Work& work) {
    using Result = std::invoke_result_t<Work>;
    static_assert(std::is_trivially_copyable_v<Result>);
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0) {
        throw std::runtime_error("cannot start a process to measure in");
    }
    Result result;
    if (child == 0) {
        try {
            result = work();
            _exit(write(ends[1], &result, sizeof result) == sizeof result ? 0 : 1);
        } catch (...) {
            _exit(1);
        }
    }
    close(ends[1]);
    const bool received = read(ends[0], &result, sizeof result) == sizeof result;
    close(ends[0]);
    waitpid(child, nullptr, 0);
    if (!received) {
        throw std::runtime_error("the process that was measuring failed");
    }
    return result;
}

}  // namespace fulcrum::bench
