#include <fulcrum/solve/frontier.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

constexpr float district_size = 4;

}  // namespace

float distance_to(std::span<const vec3> points, vec3 from) {
    float distance = points.empty() ? 0 : unlimited;
    for (const vec3 point : points) {
        distance = std::min(distance, glm::distance(from, point));
    }
    return distance;
}

Frontier::District Frontier::district_at(vec3 point, float travelled) {
    const auto [row, fresh] =
        districts_.try_emplace(cell_of(point, district_size), static_cast<District>(districts_.size()));
    if (fresh) {
        const Queue queue{
            .point = point,
            .remoteness = {distance_to(goals_, point), -travelled, distance_to(side_lures_, point)}};
        queues_.insert(queues_.end(), lane_count, queue);
    }
    return row->second;
}

void Frontier::set_side_lures(std::vector<vec3> lures) {
    side_lures_ = std::move(lures);
    for (Queue& queue : queues_) {
        queue.remoteness.back() = distance_to(side_lures_, queue.point);
    }
}

void Frontier::add(const Lead& lead, District district, Lane lane, float estimate) {
    Queue& queue = queues_[district * lane_count + static_cast<std::size_t>(lane)];
    queue.heap.push_back({estimate, serial_++, lead});
    std::ranges::push_heap(queue.heap, std::greater{});
    queue.next_level = queue.heap.front().lead.level;
    ++size_;
}

std::optional<Lead> Frontier::take(std::int64_t steps) {
    if (chosen_) {
        queues_[*chosen_].spent += static_cast<float>(steps - last_steps_);
    }
    last_steps_ = steps;
    if (size_ == 0) {
        return std::nullopt;
    }
    if (!chosen_ || steps >= turn_ends_ || queues_[*chosen_].heap.empty()) {
        choose();
        // Choosing looks at every queue, and must cost little beside the turn itself.
        constexpr std::int64_t shortest_turn = 32;
        constexpr std::int64_t queues_to_a_step = 16;
        turn_ends_ = steps + std::max<std::int64_t>(shortest_turn, std::ssize(queues_) / queues_to_a_step);
    }
    Queue& queue = queues_[*chosen_];
    std::ranges::pop_heap(queue.heap, std::greater{});
    const Lead lead = queue.heap.back().lead;
    queue.heap.pop_back();
    if (queue.heap.size() < queue.heap.capacity() / 3) {
        queue.heap.shrink_to_fit();
    }
    queue.next_level = queue.heap.empty() ? 0 : queue.heap.front().lead.level;
    --size_;
    return lead;
}

void Frontier::choose() {
    // In steps: what a queue is taken to have had already, for being far-fetched.
    constexpr float handicap_of_level = 100;
    constexpr std::array<float, lane_count> handicap_of_lane{0, 500, 1000};
    // A district that is this much more remote than the best has half its share.
    constexpr float halving_distance = 4;

    turn_ = (turn_ + 1) % turn_count;
    float best = unlimited;
    for (const Queue& queue : queues_) {
        best = queue.heap.empty() ? best : std::min(best, queue.remoteness.at(turn_));
    }
    float least = unlimited;
    for (std::size_t index = 0; index < queues_.size(); ++index) {
        const Queue& queue = queues_[index];
        if (queue.heap.empty()) {
            continue;
        }
        const auto level = static_cast<float>(1 + queue.next_level);
        const float behind = (queue.remoteness.at(turn_) - best) / halving_distance;
        const float had =
            queue.spent + handicap_of_level * level * level + handicap_of_lane.at(index % lane_count);
        if (const float cost = had * (1 + behind * behind); cost < least) {
            least = cost;
            chosen_ = index;
        }
    }
}

}  // namespace fulcrum::solving
