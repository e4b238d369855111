#include <fulcrum/base/team.hpp>

#include <algorithm>
#include <chrono>
#include <system_error>
#include <utility>

namespace fulcrum {
namespace {

/// So many indices are taken at a time.
constexpr std::size_t turn_length = 16;

/// Waking a thread takes about as long as this, so a shorter wait is spent awake.
constexpr std::chrono::microseconds worth_sleeping{100};

void await_change(const std::atomic<unsigned>& value, unsigned seen) {
    const auto bedtime = std::chrono::steady_clock::now() + worth_sleeping;
    while (value == seen && std::chrono::steady_clock::now() < bedtime) {
        std::this_thread::yield();
    }
    value.wait(seen);
}

}  // namespace

Team::Team(unsigned threads) : stretches_(std::max(threads, 1U)) {
    helpers_.reserve(stretches_.size());
    try {
        while (size() < threads) {
            helpers_.emplace_back(&Team::serve, this, size());
        }
    } catch (const std::system_error&) {
        // Those that there are do all the work.
    }
}

Team::~Team() {
    work_ = nullptr;
    ++round_;
    round_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

void Team::share(std::size_t count, const Work& work) {
    if (helpers_.empty() || count <= turn_length) {
        work(0, 0, count);
        return;
    }
    for (std::size_t index = 0; index < stretches_.size(); ++index) {
        stretches_[index].next = count * index / stretches_.size();
        stretches_[index].end = count * (index + 1) / stretches_.size();
        stretches_[index].failure = nullptr;
    }
    work_ = &work;
    busy_ = size() - 1;
    ++round_;
    round_.notify_all();

    take_turns(0);
    for (unsigned left = busy_; left > 0; left = busy_) {
        await_change(busy_, left);
    }
    for (const Stretch& stretch : stretches_) {
        if (stretch.failure) {
            std::rethrow_exception(stretch.failure);
        }
    }
}

void Team::serve(unsigned thread) {
    for (unsigned done = 0;; ++done) {
        await_change(round_, done);
        if (work_ == nullptr) {
            return;
        }
        take_turns(thread);
        --busy_;
        busy_.notify_one();
    }
}

void Team::take_turns(unsigned thread) {
    try {
        for (std::size_t offset = 0; offset < stretches_.size(); ++offset) {
            Stretch& stretch = stretches_[(thread + offset) % stretches_.size()];
            const auto take = [&] { return stretch.next.fetch_add(turn_length); };
            for (std::size_t first = take(); first < stretch.end; first = take()) {
                (*work_)(thread, first, std::min(first + turn_length, stretch.end));
            }
        }
    } catch (...) {
        stretches_[thread].failure = std::current_exception();
    }
}

}  // namespace fulcrum
