// Whole machines, from the files in levels/ beside this one.

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/folders.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

class Machine {
public:
    Machine(std::string_view name, int rate)
        : sim_(load_level(source_folder() / "tests/mechanisms/levels" / fmt::format("{}.yaml", name), kinds_),
               kinds_, {rate}) {}

    bool flat() const { return sim_.space() == Space::two_d; }
    Pose pose(std::string_view entity) const { return sim_.pose(sim_.find(entity)); }
    vec3 velocity(std::string_view entity) const { return sim_.velocity(sim_.find(entity)); }
    double value(std::string_view signal) const { return sim_.value(sim_.signal(signal)); }
    vec3 place_on(std::string_view carrier, std::string_view entity) const {
        return pose(carrier).to_local(pose(entity).position);
    }

    void play(
        float seconds, const std::function<void()>& each_step = [] {}) {
        for (float time = 0; time < seconds; time += sim_.dt()) {
            sim_.step();
            each_step();
        }
    }

    /// The hero takes a lever or a wheel at `grip`, leads it to an angle in two seconds, and lets go.
    void work(std::string_view entity, vec3 grip, float angle) {
        const std::string signal = fmt::format("{}.angle", entity);
        const auto start = static_cast<float>(value(signal));
        grip.z = flat() ? 0 : grip.z;
        for (float time = 0; time < 2.5F; time += sim_.dt()) {
            const float lead =
                glm::mix(start, angle, std::min(time / 2, 1.0F)) - static_cast<float>(value(signal));
            const vec3 aim = pose(entity).to_world(glm::angleAxis(radians(lead), z_axis) * grip);
            sim_.set_input(sim_.find("hero"), {.aim = aim, .grab = true});
            sim_.step();
        }
        sim_.set_input(sim_.find("hero"), {});
        sim_.step();
    }

private:
    Kinds kinds_ = builtin_kinds();
    Simulation sim_;
};

constexpr vec3 throttle_grip{0, 0.7F, 0};
constexpr vec3 wheel_grip{0.28F, 0, 0.05F};
constexpr float tyre_radius = 0.5F;

}  // namespace

TEST_CASE("a truck is driven, steered and stopped from its bed, and keeps its cargo") {
    for (const std::string name : {"truck-2d", "truck-3d"}) {
        for (const int rate : {30, 60, 240}) {
            INFO(name, " at ", rate, " Hz");
            Machine truck{name, rate};
            truck.play(1);
            const vec3 stance = truck.place_on("truck", "hero");
            const vec3 stowed = truck.place_on("truck", "cargo1");

            truck.work("throttle", throttle_grip, -40);
            truck.play(2);
            const float cruising = radians(40 * 10) * tyre_radius;
            float unevenness = 0;
            truck.play(5, [&] {
                unevenness = std::max(unevenness, glm::distance(truck.velocity("truck"), x_axis * cruising));
            });
            CHECK(unevenness < 0.15F);

            if (!truck.flat()) {
                truck.work("helm", wheel_grip, 60);
                truck.play(1);
                const quat before = truck.pose("truck").rotation;
                truck.play(1);
                constexpr float wheelbase = 3.4F;
                const vec3 turn = rotation_vector(truck.pose("truck").rotation * glm::conjugate(before));
                CHECK(turn.y == near(cruising * std::tan(radians(15)) / wheelbase, 0.08));
            }

            truck.work("throttle", throttle_grip, 0);
            truck.play(2);
            CHECK(truck.velocity("truck") == near(vec3{0}, 0.02));
            CHECK(truck.place_on("truck", "hero") == near(stance, 0.1));
            CHECK(truck.place_on("truck", "cargo1") == near(stowed, 0.05));
        }
    }
}

TEST_CASE("a board on two nested servos lies still under a ball, and rolls it as a slope would") {
    for (const std::string name : {"gimbal-2d", "gimbal-3d"}) {
        for (const int rate : {30, 60, 240}) {
            INFO(name, " at ", rate, " Hz");
            Machine gimbal{name, rate};
            const vec3 start = gimbal.pose("marble").position;
            gimbal.play(5);
            // A servo stops within 2e-4 rad of its target, and a solid ball rolls at 5/7 of the slope's pull.
            CHECK(gimbal.pose("marble").position == near(start, 5.0 / 7 * 9.81 * 2e-4 * 5 * 5 / 2));

            gimbal.work("roll", wheel_grip, 90);
            gimbal.work("pitch", wheel_grip, 45);
            gimbal.play(8);
            const vec3 down = glm::conjugate(gimbal.pose("board").rotation) * -y_axis;
            const vec3 corner = glm::sign(vec3{down.x, 0, gimbal.flat() ? 0 : down.z}) * 1.75F;
            CHECK(gimbal.place_on("board", "marble") == near(corner + y_axis * 0.2F, 0.02));
            double wobble = 0;
            gimbal.play(2, [&] {
                wobble = std::max({wobble, std::abs(gimbal.value("frame.angle") - 4),
                                   std::abs(gimbal.value("board.angle") - 2)});
            });
            CHECK(wobble < 0.1);
        }
    }
}
