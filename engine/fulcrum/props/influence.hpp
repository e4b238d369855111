#pragma once

#include <fulcrum/character/controller.hpp>
#include <fulcrum/geometry/convex.hpp>

#include <optional>
#include <variant>

// What an entity does to a player besides being solid, as values that a search can try a copy of the player
// against.
namespace fulcrum {

/// Touching it wins the level.
struct FinishLine {
    Convex volume;
};

/// Touching it is a death.
struct Harm {
    Convex volume;
};

/// Worth touching, as a coin is.
struct Prize {
    Convex volume;
};

/// One who touches it may climb.
struct Rungs {
    Convex volume;
    Ladder ladder;
};

/// The entity's own solid throws whoever touches its top.
struct Springboard {
    vec3 up = y_axis;
    float height = 0;  ///< Of the throw, if it is level.
    vec3 velocity{0};

    bool is_top(vec3 normal) const { return glm::dot(normal, up) > 0.7F; }

    /// A level one leaves the run as it is. A tilted one sets the whole velocity, so its arc is always the
    /// same. `thrown` is a CharacterState or an Actor. Returns the speed of the throw.
    template <typename Thrown>
    float fling(Thrown& thrown, const CharacterTuning& tuning) const {
        constexpr float level = 0.999F;
        const float speed = JumpArc{tuning}.speed_to_rise(height);
        if (up.y > level) {
            thrown.bounce(speed + std::max(velocity.y, 0.0F));
        } else {
            thrown.launch(up * speed + velocity);
        }
        return speed;
    }
};

/// The entity's own body is a character, which kills whoever touches it or is flattened by a stomp.
struct Foe {
    UprightCapsule capsule;
    BodyId body;
    bool deadly = true;
    bool stompable = true;
    float bounce = 0;       ///< How high a stomp throws the player.
    float held_bounce = 0;  ///< The same, with jump held.

    /// Whether a touch by this player is a stomp. One who stands on a slope or a step beside it has not come
    /// onto its crown.
    bool gives_way_to(const CharacterState& player, const CharacterTuning& tuning) const {
        constexpr float least_rise = 0.25F;  // Of the line between them: about 15 degrees.
        const vec3 apart = capsule_of(player, tuning).lower_centre() - capsule.upper_centre();
        return stompable && (!player.ground || player.ground->body == body) &&
               apart.y > least_rise * glm::length(apart);
    }

    float bounce_speed(const CharacterState& player, const CharacterTuning& tuning) const {
        return JumpArc{tuning}.speed_to_rise(player.jump_held ? held_bounce : bounce);
    }
};

using Influence = std::variant<FinishLine, Harm, Prize, Rungs, Springboard, Foe>;

/// A prop that is also this is known to the search. One that is not counts only as far as it is solid.
class Influential {
public:
    virtual ~Influential() = default;
    /// As it stands now.
    virtual std::optional<Influence> influence() const = 0;
};

}  // namespace fulcrum
