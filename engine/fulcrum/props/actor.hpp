#pragma once

#include <fulcrum/character/controller.hpp>
#include <fulcrum/physics/vicinity.hpp>
#include <fulcrum/props/roles.hpp>
#include <fulcrum/sim/gauges.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/sim/tunable.hpp>

namespace fulcrum {

/// The entity's layers, as a figure that passes through its own limbs.
Filter figure_filter(const Setup& setup);

/// A character in a simulation: the controller, its stand-in among the bodies, and its deaths.
class Actor : public Prop, public Perishable, public Tunable, public Gauged {
public:
    void start() override;
    void drive() override;
    void on_contact(const PropContact& contact) override;
    void move() override;
    void reset() override;
    void perish() override;
    void hash(Hasher& hasher) const override;
    std::optional<vec3> velocity() const override;
    void add_gauges(std::vector<Gauge>& gauges) const override;

    const CharacterState& state() const { return state_; }
    const CharacterTuning& tuning() const { return tuning_; }
    UprightCapsule capsule() const { return capsule_of(state_, tuning_); }
    /// What is solid to it.
    QueryFilter query_filter() const;
    int deaths() const { return deaths_; }

    /// Round all that it filled in the last step.
    Aabb swept_bounds() const;
    /// Whether it was in the solid at any moment of the last step, however fast it went.
    bool passed_through(const Convex& solid) const;
    /// Where it stood on, or ran into, an entity in the last step.
    std::optional<Touch> touch_with(EntityId entity) const;
    /// The impulse with which it weighs on a loose body underfoot in one step, and where.
    std::optional<Push> tread() const;
    /// The kilograms that it holds off the ground.
    virtual float burden() const { return 0; }

    void launch(vec3 velocity) { state_.launch(velocity); }
    void bounce(float speed) { state_.bounce(speed); }
    /// For the next step only.
    void offer_ladder(const Ladder& ladder) { ladder_ = ladder; }
    /// Where it comes back after a death.
    void set_home(vec3 feet) { home_ = feet; }

    /// Starts or stops keeping the casts of each step.
    void watch_sweeps(bool watching);
    /// Those of the last step, if they were being kept.
    std::span<const Sweep> sweeps() const { return sweeps_; }

protected:
    Actor(Setup& setup, const CharacterTuning& tuning, vec3 start_velocity);

    /// What it wants to do in this step.
    virtual CharacterInput decide() = 0;

    Simulation& sim() const { return sim_; }
    EntityId id() const { return id_; }
    BodyId body() const { return body_; }
    const StepReport& report() const { return report_; }

    /// A body that it should pass through: what it is holding.
    virtual BodyId held() const { return {}; }

    void place_at_home();
    void stand_at(vec3 feet, float facing);
    /// In place of `move`, while something else than its controller moves it.
    void be_carried(vec3 feet, vec3 velocity);
    /// The two halves of `perish`.
    void count_death();
    void respawn();
    /// For `retune`. It is put at its start only if `field` says where that is.
    void retune_body(Setup& setup, std::string_view field, const CharacterTuning& tuning,
                     vec3 start_velocity);

private:
    void place_stand_in();
    void announce();

    Simulation& sim_;
    EntityId id_;
    CharacterTuning tuning_;
    vec3 start_velocity_;
    float start_facing_;
    vec3 home_;
    Filter filter_;
    BodyId body_;

    Vicinity vicinity_;
    CharacterController controller_;
    CharacterState state_;
    CharacterState before_;
    StepReport report_;
    std::optional<Ladder> ladder_;
    float stand_in_height_;
    vec3 stand_in_velocity_{0};  ///< Before the world's step.
    std::vector<Obstacle> near_;
    std::vector<Sweep> sweeps_;
    float wanted_speed_ = 0;
    bool jostled_ = false;  ///< A body has hit the stand-in in this step.
    int deaths_ = 0;
};

}  // namespace fulcrum
