#pragma once

#include <fulcrum/solve/cell.hpp>
#include <fulcrum/solve/move.hpp>

#include <unordered_map>

namespace fulcrum::solving {

/// Something still to be tried from a place.
struct Lead {
    enum class Type : std::uint8_t {
        move,
        aimed_jumps,
        blind_jumps,
        air_moves,
        swerves,  ///< The move again, to change course at each part of its flight.
    };

    Type type = Type::move;
    std::uint32_t place = 0;
    int level = 0;
    Move move;
    bool is_known_tight = false;  ///< It has been put off once, for leaving a player little slack.
};

/// Where things move there is no end of moments at which to try something, so such leads queue apart.
enum class Lane : std::uint8_t {
    fresh,
    retry,    ///< A move that has been tried, after a wait.
    revisit,  ///< From a place that has been stood in at another time.
};

/// The leads, queued by the district of the level that they start in. Work is shared out among the districts,
/// so that no dead end can take it all. By turns, the larger shares go to those that are nearest to a goal,
/// that are furthest along their way from the start, and that are nearest to something else worth reaching.
class Frontier {
public:
    using District = std::uint32_t;

    explicit Frontier(std::vector<vec3> goals) : goals_(std::move(goals)) {}

    /// `travelled` is the length of the way that led to the point.
    District district_at(vec3 point, float travelled);

    /// In a district's lane, the least estimate goes first.
    void add(const Lead& lead, District district, Lane lane, float estimate);

    /// `steps` is all the work done so far. What has been done since the last call was for the last lead.
    std::optional<Lead> take(std::int64_t steps);

    void set_side_lures(std::vector<vec3> lures);

    std::size_t size() const { return size_; }

private:
    static constexpr std::size_t lane_count = 3;
    static constexpr std::size_t turn_count = 3;

    struct Entry {
        float estimate = 0;
        std::uint32_t serial = 0;
        Lead lead;

        bool operator>(const Entry& other) const {
            return std::pair{estimate, serial} > std::pair{other.estimate, other.serial};
        }
    };

    struct Queue {
        std::vector<Entry> heap;
        vec3 point{0};
        std::array<float, turn_count> remoteness{};  ///< In metres, as each turn sees it.
        float spent = 0;                             ///< Steps.
        int next_level = 0;
    };

    void choose();

    std::vector<vec3> goals_;
    std::vector<vec3> side_lures_;
    std::unordered_map<CellKey, District> districts_;
    std::vector<Queue> queues_;  ///< Each district's lanes, in a row.
    std::size_t size_ = 0;
    std::uint32_t serial_ = 0;

    std::size_t turn_ = 0;
    std::optional<std::size_t> chosen_;
    std::int64_t last_steps_ = 0;
    std::int64_t turn_ends_ = 0;
};

/// To the nearest of them, or 0 if there is none.
float distance_to(std::span<const vec3> points, vec3 from);

}  // namespace fulcrum::solving
