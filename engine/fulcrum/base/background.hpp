#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace fulcrum {

/// What a piece of background work and its owner tell each other.
struct Headway {
    std::atomic<bool> cancelled{false};
    std::atomic<float> done{0};  ///< From 0 to 1.
};

/// One piece of work at a time, on a thread of its own. Only `wait` and the destructor wait for it.
template <typename Result>
class Background {
public:
    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    /// Cancels what is running. `work` takes a `Headway&`, and should return soon once that is cancelled.
    template <typename Work>
    void start(Work work) {
        cancel();
        headway_ = std::make_shared<Headway>();
        running_ = std::async(std::launch::async,
                              [work = std::move(work), headway = headway_] { return work(*headway); });
    }

    void cancel() {
        std::erase_if(abandoned_, is_ready);
        if (is_running()) {
            headway_->cancelled = true;
            abandoned_.push_back(std::move(running_));
        }
    }

    /// From `start` until it is cancelled or its result is taken.
    bool is_running() const { return running_.valid(); }
    float done() const { return is_running() ? headway_->done.load() : 0; }

    /// The result, once, if it is there. Throws what the work threw.
    std::optional<Result> take() { return is_running() && is_ready(running_) ? wait() : std::nullopt; }
    std::optional<Result> wait() { return is_running() ? std::optional{running_.get()} : std::nullopt; }

private:
    static bool is_ready(const std::future<Result>& future) {
        return future.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }

    std::shared_ptr<Headway> headway_;
    std::future<Result> running_;
    std::vector<std::future<Result>> abandoned_;  ///< To destroy one would be to wait for it.
};

}  // namespace fulcrum
