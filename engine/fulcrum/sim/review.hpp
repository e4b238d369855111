#pragma once

#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/physics/surroundings.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

/// A change of one field that would mend a problem.
struct Remedy {
    std::string label;  ///< For a button: "Swing the other way".
    std::string field;
    Value value;
};

/// Something that is valid, but cannot be what the designer meant.
struct Advice {
    Diagnostic problem;
    std::vector<Remedy> remedies;  ///< For the entity that is to blame, the best first.
};

/// What one entity is given to look itself over with, before the first step.
class Review {
public:
    Review(const Simulation& simulation, EntityId entity, std::vector<Advice>& found);

    const Simulation& sim() const { return sim_; }
    EntityId id() const { return id_; }
    Fields fields() const;

    void warn(std::string_view cause, std::vector<Remedy> remedies = {});

    /// Moves the entity by an offset in the world.
    Remedy moving(std::string label, vec3 offset) const;

    /// Warns if a character that appeared like this would be inside a wall.
    void check_room(const UprightCapsule& capsule, const QueryFilter& filter, std::string_view who);

private:
    const Simulation& sim_;
    EntityId id_;
    std::vector<Advice>& found_;
};

/// A prop that is also this can tell when it has been placed or tuned so that it cannot work.
class Reviewed {
public:
    virtual ~Reviewed() = default;
    virtual void review(Review& review) const = 0;
};

/// Warnings about a simulation that has not been stepped. They name no file.
std::vector<Advice> review(const Simulation& simulation);

}  // namespace fulcrum
