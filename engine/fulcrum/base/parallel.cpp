#include <fulcrum/base/parallel.hpp>

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace fulcrum {

unsigned core_count() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void in_parallel(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++) {
                work(index);
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    try {
        while (others.size() + 1 < std::min<std::size_t>(threads, count)) {
            others.push_back(std::async(std::launch::async, take_turns));
        }
    } catch (const std::system_error&) {
        // The system allows no more threads. Those that there are do all the work.
    }
    take_turns();
    for (std::future<void>& other : others) {
        other.get();
    }
}

}  // namespace fulcrum
