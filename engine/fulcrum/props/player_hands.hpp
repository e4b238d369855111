#pragma once

#include <fulcrum/hand/carry.hpp>
#include <fulcrum/hand/flight_guard.hpp>
#include <fulcrum/hand/hand.hpp>
#include <fulcrum/sim/gauges.hpp>
#include <fulcrum/sim/hand_cues.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {

/// Turns a player's `grab`, `carry`, `throw` and `fix` into a Hand and a Carry. It holds one loose body at a
/// time, but can work a mechanism while it carries.
class PlayerHands {
public:
    static void add_fields(KindTable& table);

    explicit PlayerHands(Setup& setup);
    /// Reads its fields again, and keeps hold.
    void retune(const Fields& fields);

    /// Call before each step of the world.
    void update(const Input& input, const Carrier& carrier);
    void let_go();

    float reach() const { return reach_; }
    float carry_distance() const { return carry_distance_; }

    BodyId grabbed() const { return hand_.held(); }
    BodyId carried() const;
    /// With what is stacked on it.
    float carried_mass() const { return carry_ ? carry_->mass() : 0; }
    /// The grabbed body, unless it is a mechanism's or is fixed.
    BodyId grabbed_loose_body() const;
    /// What the player passes through: see FlightGuard. So too a board in hand, which is too long to keep
    /// clear of.
    BodyId aloft() const { return fixing() == Fixing::none ? guard_.aloft() : grabbed_loose_body(); }
    /// The held point: of what is grabbed, or else of what is carried.
    std::optional<vec3> point() const;
    std::optional<Track> track() const { return hand_.track(); }

    /// The share of its run speed that is left to a player of this strength.
    float pace(float strength) const;

    Fixing fixing() const { return grabbed() ? fixing_ : Fixing::none; }

    std::optional<GrabCue> grab_target(const Reach& reach) const;
    /// Empty if there is none.
    BodyId carry_target(const Carrier& carrier) const;

    void hash(Hasher& hasher) const;
    void add_gauges(std::vector<Gauge>& gauges) const;

private:
    std::optional<Grip> grip_of(BodyId body) const;
    CargoOf cargo_lookup() const;
    void grab(const Reach& reach);
    void take(const Pick& pick, const Reach& reach);
    void work_on_fixable(bool fixes, const Reach& reach);
    void release();
    void pick_up(const Carrier& carrier);
    void put_down();
    void hurl(const Carrier& carrier);

    Simulation& sim_;
    EntityId id_;
    float reach_ = 0;
    PidGains gains_;
    float carry_distance_ = 0;
    float throw_speed_ = 0;
    float burden_ = 0;

    Hand hand_;
    std::optional<Carry> carry_;
    FlightGuard guard_;
    bool is_tugging_ = false;  ///< What is grabbed was fixed when it was taken.
    bool grab_held_ = false;
    bool carry_held_ = false;
    bool throw_held_ = false;
    bool fix_held_ = false;
    Fixing fixing_ = Fixing::none;
};

}  // namespace fulcrum
