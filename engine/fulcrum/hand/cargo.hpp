#pragma once

#include <fulcrum/hand/carry_tuning.hpp>
#include <fulcrum/physics/world.hpp>

#include <functional>
#include <map>

namespace fulcrum {

/// A loose body that can be carried. It lends the body to one Carry at a time, and gives it back its own
/// layers, friction and damping afterwards. The World must outlive it; the body need not.
class Cargo {
public:
    Cargo(World& world, BodyId body, const CarryTuning& tuning, Damping at_rest);
    Cargo(const Cargo&) = delete;
    Cargo& operator=(const Cargo&) = delete;
    ~Cargo();

    BodyId body() const { return body_; }
    const CarryTuning& tuning() const { return tuning_; }
    /// The body of the one who carries it. Empty if nobody does.
    BodyId carrier() const;

    /// Wakes it, and lets it pass through its carrier and the layers that the tuning names.
    void lift(BodyId carrier);
    /// For its centre of mass, while it is carried.
    void command(const MotorCommand& command);
    /// What moved it in the last step, if anything did.
    vec3 force() const;

    /// Changes it in the carrier's hands. `refit` finds the body with its own layers and friction, and may
    /// change them.
    void retune(const CarryTuning& tuning, Damping at_rest, const std::function<void()>& refit);

    /// If it is inside something that it passed through, or over a character's head, it is eased clear first.
    void put_down();
    /// Leaves it to its own momentum at once.
    void let_fly();

    /// Call before each step. Each layer that it passed through comes back once it is clear of that layer.
    void update(float dt);
    /// Whether `update` will have nothing to do until it is next lifted.
    bool is_settled() const { return !carrier_ && passing_ == 0; }
    void when_lifted(std::function<void()> notify) { when_lifted_ = std::move(notify); }

    void hash(Hasher& hasher) const;

private:
    /// What it would overlap, were it moved by some offset.
    struct Overlap {
        Layers passing = 0;  ///< The layers of those that it passes through only for now.
        BodyId passed;       ///< One of them.
        bool meets_wall = false;
    };

    Overlap overlap_at(vec3 offset) const;
    std::optional<vec3> way_clear() const;
    bool nears_thrower() const;
    void ease_clear(BodyId passed, float dt);
    void stop_easing();
    void pass_through(Layers layers);
    void remove_motor();

    World& world_;
    BodyId body_;
    CarryTuning tuning_;
    Damping at_rest_;
    std::function<void()> when_lifted_;

    BodyId carrier_;
    BodyId thrower_;  ///< It is passed through for as long as the body flies toward it.
    MotorId motor_;
    Layers passing_ = 0;                       ///< Ignored for now, and not by its own filter.
    std::map<std::uint32_t, float> friction_;  ///< Its own, by the parts' tags.
    float easing_left_ = 0;                    ///< In seconds.
    vec3 easing_velocity_{0};
};

}  // namespace fulcrum
