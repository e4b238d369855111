// Our side: the controller that the game uses, in a World.

#include <fulcrum/character/crowd.hpp>
#include <fulcrum/physics/world.hpp>

#include <bench/crowd/crowd.hpp>
#include <bench/crowd/scene_world.hpp>

namespace fulcrum::bench {
namespace {

constexpr Handling at_once{.speed_up = 0, .brake = 0, .turn = 0};
constexpr float jump_time = runner::jump_speed / runner::gravity;

constexpr CharacterTuning tuning{.radius = runner::radius,
                                 .height = runner::height,
                                 .max_slope = runner::max_slope,
                                 .step_height = runner::step_height,
                                 .run_speed = runner::run_speed,
                                 .ground = at_once,
                                 .air = at_once,
                                 .jump_height = runner::jump_speed * jump_time / 2,
                                 .jump_time = jump_time,
                                 .apex_gravity = 1,
                                 .fall_gravity = 1};

class FulcrumCrowd final : public Side {
public:
    FulcrumCrowd(const Scene& scene, std::span<const Itinerary> plans, unsigned threads)
        : world_(make_world(scene)), crowd_(*world_, threads) {
        CharacterController controller;
        for (const Itinerary& plan : plans) {
            members_.push_back({.state = controller.place(plan.feet, tuning, {*world_}), .tuning = &tuning});
        }
    }

    void step(std::span<const Order> orders) override {
        for (std::size_t index = 0; index < members_.size(); ++index) {
            CrowdMember& member = members_[index];
            member.input.move = orders[index].heading;
            // The button stays down until the landing, or the jump would be cut short.
            member.input.jump = member.state.ground ? orders[index].jump : member.state.jump_held;
        }
        crowd_.step(members_, runner::dt);
    }

    vec3 feet(std::size_t character) const override { return members_[character].state.feet; }
    bool is_grounded(std::size_t character) const override {
        return members_[character].state.ground.has_value();
    }

private:
    std::unique_ptr<World> world_;
    Crowd crowd_;
    std::vector<CrowdMember> members_;
};

}  // namespace

std::unique_ptr<Side> make_fulcrum_crowd(const Scene& scene, std::span<const Itinerary> plans) {
    return make_threaded_crowd(scene, plans, 1);
}

std::unique_ptr<Side> make_threaded_crowd(const Scene& scene, std::span<const Itinerary> plans,
                                          unsigned threads) {
    return std::make_unique<FulcrumCrowd>(scene, plans, threads);
}

}  // namespace fulcrum::bench
