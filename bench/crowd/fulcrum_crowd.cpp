// Our side: the controller that the game uses, in a World.

#include <fulcrum/character/controller.hpp>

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

class FulcrumCrowd final : public Crowd {
public:
    FulcrumCrowd(const Scene& scene, std::span<const Itinerary> plans) : world_(make_world(scene)) {
        for (const Itinerary& plan : plans) {
            states_.push_back(controller_.place(plan.feet, tuning, {*world_}));
        }
    }

    void step(std::span<const Order> orders) override {
        const CharacterWorld around{.surroundings = *world_, .gravity = runner::gravity};
        for (std::size_t index = 0; index < states_.size(); ++index) {
            CharacterState& state = states_[index];
            // The button stays down until the landing, or the jump would be cut short.
            const bool jump = state.ground ? orders[index].jump : state.jump_held;
            controller_.step(state, {.move = orders[index].heading, .jump = jump}, tuning, around,
                             runner::dt);
        }
    }

    vec3 feet(std::size_t character) const override { return states_[character].feet; }
    bool is_grounded(std::size_t character) const override { return states_[character].ground.has_value(); }

private:
    std::unique_ptr<World> world_;
    CharacterController controller_;
    std::vector<CharacterState> states_;
};

}  // namespace

std::unique_ptr<Crowd> make_fulcrum_crowd(const Scene& scene, std::span<const Itinerary> plans) {
    return std::make_unique<FulcrumCrowd>(scene, plans);
}

}  // namespace fulcrum::bench
