#pragma once

#include <fulcrum/sim/simulation.hpp>

#include <map>

namespace fulcrum::test {

/// Looks at everything that moves in a simulation, after each step, for what physics must never do.
class Watch {
public:
    explicit Watch(const Simulation& sim) : sim_(sim) {}

    /// Empty if all is well.
    std::string find_fault();
    /// For one that has been put somewhere else.
    void forget(EntityId entity) { tracks_.erase(entity); }

    float top_speed() const { return top_speed_; }
    /// How many times a crate that nothing drives has had its energy checked.
    long energy_checks() const { return energy_checks_; }

private:
    struct Track {
        std::int64_t tick = 0;
        vec3 middle{0};
        vec3 last_outside{0};  ///< Where its middle last was in no wall.
        int steps_inside = 0;
        float speed = 0;
        int deaths = 0;
        float least_energy = unlimited;  ///< Since it was last driven, in joules a kilogram.
    };

    std::string follow(EntityId entity);
    std::string check_walls(BodyId body, const Track& before, Track& now) const;
    bool is_left_alone(BodyId body) const;

    const Simulation& sim_;
    std::map<EntityId, Track> tracks_;
    float top_speed_ = 0;
    long energy_checks_ = 0;
};

}  // namespace fulcrum::test
