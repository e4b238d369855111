#pragma once

#include <fulcrum/solve/move.hpp>

namespace fulcrum::solving {

/// A move, and how far-fetched it is: 0 is a walk, 1 what anyone would try next, and so on up.
struct Option {
    Move move;
    int level = 0;
};

/// Why a place in the air is worth branching from.
enum class Juncture { none, crest, wall, flung, ladder };

/// What stopped a walk, or nearly did.
struct Hitch {
    std::optional<int> edge_tick;  ///< The step in which it lost its footing.
    bool blocked = false;
    bool died = false;
};

/// Something within a jump that could be aimed at.
struct Target {
    enum class Type { surface, pole, finish, prize, foe };

    Type type = Type::surface;
    Mark mark;
    vec3 point{0};    ///< In the world, at present.
    EntityId entity;  ///< Of a prize or a foe.
};

/// The moves that are worth trying from a place, for one player's tuning.
class Repertoire {
public:
    explicit Repertoire(Rehearsal& rehearsal);

    /// Walks, and what the place itself invites: a drop through its floor, a leap from its pole, a wait.
    std::vector<Option> from_support(const Phantom& phantom, bool restless) const;

    /// Ways over or under what a walk met.
    std::vector<Option> past(const Hitch& hitch, vec2 heading) const;

    /// A jump each way, for no reason.
    std::vector<Option> blind_jumps() const;

    std::vector<Option> from_air(const Phantom& phantom, Juncture juncture) const;

    /// Within a jump or a fall, nearest first.
    std::vector<Target> targets_near(const Phantom& phantom);

    std::vector<Option> toward(const Target& target, const Phantom& phantom, Juncture juncture) const;

    bool has_air_move(const CharacterState& state) const;

private:
    Aabb reach_of(const CharacterState& state) const;
    std::optional<vec3> top_of(const Obstacle& obstacle, vec3 feet) const;
    bool is_pole(const Obstacle& obstacle) const;

    Rehearsal& rehearsal_;
    const CharacterTuning& tuning_;
    std::vector<vec2> headings_;
    int full_jump_;
    std::vector<Obstacle> near_;
};

}  // namespace fulcrum::solving
