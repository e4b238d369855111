#pragma once

#include <fulcrum/solve/move.hpp>

#include <deque>
#include <queue>

namespace fulcrum::solving {

/// Something still to be tried from a place.
struct Lead {
    enum class Type : std::uint8_t { move, aimed_jumps, blind_jumps, air_moves };

    Type type = Type::move;
    std::uint32_t place = 0;
    int level = 0;
    Move move;
};

/// The leads, given out by turns in two orders: the nearest to the goal first, which is quick where the way
/// is plain, and the least far-fetched first, which finds a way that starts by leading off.
class Frontier {
public:
    void add(const Lead& lead, float estimate) {
        const auto index = static_cast<std::uint32_t>(leads_.size());
        leads_.push_back(lead);
        taken_.push_back(false);
        orders_[0].push({estimate, index});
        orders_[1].push({static_cast<float>(lead.level), index});
    }

    std::optional<Lead> take() {
        turn_ = 1 - turn_;
        Order& order = orders_.at(turn_);
        for (; !order.empty(); order.pop()) {
            if (const std::uint32_t index = order.top().second; !taken_[index]) {
                taken_[index] = true;
                return leads_[index];
            }
        }
        return std::nullopt;
    }

    /// Those that have been taken too.
    std::size_t size() const { return leads_.size(); }

private:
    using Rank = std::pair<float, std::uint32_t>;
    using Order = std::priority_queue<Rank, std::vector<Rank>, std::greater<>>;

    std::deque<Lead> leads_;
    std::vector<bool> taken_;
    std::array<Order, 2> orders_;
    std::size_t turn_ = 1;
};

}  // namespace fulcrum::solving
