#pragma once

#include <fulcrum/base/prefetch.hpp>

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace fulcrum {

/// Threads that are kept for work which comes every step, and is over sooner than a thread could be started.
class Team {
public:
    /// Does the indices from `first` up to `end`. `thread` is below `size()`, and no two calls at once share
    /// it.
    using Work = std::function<void(unsigned thread, std::size_t first, std::size_t end)>;

    /// The caller's thread is one of them. There are fewer if the system allows no more.
    explicit Team(unsigned threads);
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    ~Team();

    unsigned size() const { return static_cast<unsigned>(helpers_.size()) + 1; }

    /// Returns when every index below `count` has been done once. What a call throws is passed on.
    void share(std::size_t count, const Work& work);

private:
    /// A thread starts on the same stretch each time, which its cache still holds, and then helps the others.
    struct alignas(cache_line) Stretch {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
        std::exception_ptr failure;  ///< Of the thread that starts here.
    };

    void serve(unsigned thread);
    void take_turns(unsigned thread);

    std::vector<Stretch> stretches_;
    const Work* work_ = nullptr;  ///< None tells the helpers to end.
    std::atomic<unsigned> round_ = 0;
    std::atomic<unsigned> busy_ = 0;
    std::vector<std::thread> helpers_;
};

}  // namespace fulcrum
