#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/hand/hold.hpp>

namespace fulcrum {
namespace {

/// Moves nothing, and tells how far the aim has been drawn away since the body was taken.
class TugHold final : public Hold {
public:
    TugHold(const World& world, const Pick& pick, const Reach& reach)
        : world_(world), body_(pick.body), first_aim_(world.pose(pick.body).to_local(aim_of(reach))) {}

    bool lasts(const Reach& reach, vec3 point) const override {
        constexpr float slack = 1;  // m
        return glm::distance(reach.eye, point) < reach.reach + slack;
    }

    float pull(const Reach& reach, float /*dt*/) override {
        return glm::distance(world_.pose(body_).to_world(first_aim_), aim_of(reach));
    }

    void hash(Hasher& hasher) const override { fulcrum::hash(hasher, first_aim_); }

private:
    vec3 aim_of(const Reach& reach) const { return aim_within_reach(reach, world_.space()); }

    const World& world_;
    BodyId body_;
    vec3 first_aim_;  ///< In the body's frame.
};

}  // namespace

std::unique_ptr<Hold> make_hold(World& world, const Pick& pick, const TugGrip& /*grip*/, const Reach& reach) {
    return std::make_unique<TugHold>(world, pick, reach);
}

}  // namespace fulcrum
