#pragma once

#include <fulcrum/solve/performer.hpp>

namespace fulcrum::solving {

/// All that a search needs, from the moment that a performance has reached.
class Outlook {
public:
    /// Whether the forecast has the player where it is, and so holding down a plate, or has it gone.
    enum class Presence { gone, staying };

    /// What the player carries goes with it, and is left out of the forecast.
    explicit Outlook(Performer performer, Presence presence = Presence::gone);
    Outlook(const Outlook&) = delete;
    Outlook& operator=(const Outlook&) = delete;

    Rehearsal& rehearsal() { return *rehearsal_; }
    const Phantom& start() const { return start_; }
    /// The middle of each goal.
    const std::vector<vec3>& goals() const { return goals_; }
    /// Each with where it is at the start.
    const std::map<EntityId, vec3>& prizes() const { return prizes_; }
    const std::map<EntityId, vec3>& foes() const { return foes_; }

private:
    Phantom start_;
    std::optional<Forecast> forecast_;
    std::optional<Rehearsal> rehearsal_;
    std::vector<vec3> goals_;
    std::map<EntityId, vec3> prizes_;
    std::map<EntityId, vec3> foes_;
};

}  // namespace fulcrum::solving
