#pragma once

#include <fulcrum/geometry/math.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace fulcrum {
class Attempt;
}

namespace fulcrum::editor {

struct TrailMark {
    enum class Type : std::uint8_t { jump, tuning, checkpoint, death, goal };

    Type type = Type::jump;
    std::int64_t tick = 0;
    vec3 at{0};
    std::string subject;  ///< The checkpoint, the goal, or the field that was tuned.
};

/// Where the first player went in a play, and what happened on the way.
struct Trail {
    int rate = 60;
    std::vector<vec3> feet;        ///< At each tick from 0. It stays put while there is no player.
    std::vector<TrailMark> marks;  ///< In order of time.
    bool has_player = false;

    /// Call at tick 0 and after every step. What it had from that tick on is dropped first.
    void observe(const Attempt& attempt);
    void drop_after(std::int64_t tick);

    std::int64_t last_tick() const { return feet.empty() ? 0 : std::ssize(feet) - 1; }
    double time_at(std::int64_t tick) const { return static_cast<double>(tick) / rate; }
    /// Null if none was reached.
    const TrailMark* goal() const;

    /// The tick of the nearest mark after this tick, or with -1 before it. With none, it is the trail's end.
    std::int64_t next_mark(std::int64_t tick, int way) const;

    /// "Goal at 7.25 s, 1 death".
    std::string outcome() const;
};

/// "Checkpoint flag_2".
std::string describe(const TrailMark& mark);

}  // namespace fulcrum::editor
