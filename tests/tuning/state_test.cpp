// What an entity keeps when it is tuned.

#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/gauges.hpp>
#include <fulcrum/sim/prop.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

void tune(Stage& stage, std::string_view entity, std::string_view field, Value value) {
    stage.sim().set_field(stage.sim().find(entity), field, std::move(value));
}

void move_to(Stage& stage, std::string_view entity, vec3 at) {
    tune(stage, entity, "at", to_value(at, stage.sim().space()));
}

void at_60_hz(const std::function<void(Stage&)>& scene) {
    in_both_spaces(scene, {60});
}

std::string refusal_of(Stage& stage, std::string_view entity, std::string_view field, Value value) {
    try {
        tune(stage, entity, field, std::move(value));
    } catch (const FileError& error) {
        return error.diagnostics().front().cause;
    }
    return "";
}

}  // namespace

TEST_CASE("a jump that is tuned in the air goes on, and the next has the new height") {
    at_60_hz([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.input = {.move = {1, 0}, .jump = true};
        stage.play(0.2F);
        const vec3 at = stage.at();
        const vec3 velocity = stage.velocity();
        tune(stage, "hero", "jump_height", 2.5);
        CHECK(stage.at() == at);
        CHECK(stage.velocity() == velocity);

        stage.input = {};
        stage.play(1);
        const float ground = stage.at().y;
        stage.input.jump = true;
        CHECK(stage.play(1).top() - ground == near(2.5, 0.01));
    });
}

TEST_CASE("a player whose `at` is set stands there, and comes back there") {
    at_60_hz([](Stage& stage) {
        stage.floor(-5, 12);
        stage.hero();
        stage.play(0.2F);
        move_to(stage, "hero", {10, 0, 0});
        CHECK(stage.grounded());
        stage.input.move = {1, 0};
        stage.play_until([&] { return stage.value("hero.deaths") == 1; });
        CHECK(stage.at() == near({10, 0, 0}, 0.03));
    });
}

TEST_CASE("a door swings on through a change of its spring or its size, and then obeys the new spring") {
    at_60_hz([](Stage& stage) {
        stage.add("door", "door", {0, 3, 0}, "limits: [-120, 120], start: 90, spring: 0.5, friction: 0");
        stage.play(0.3F);
        const double angle = stage.value("door.angle");
        const double speed = stage.value("door.speed");
        REQUIRE(speed < -10);

        tune(stage, "door", "size", to_value({1.5, 0.5, 0.5}, stage.sim().space()));
        tune(stage, "door", "spring", 0);
        CHECK(stage.value("door.angle") == angle);
        stage.play(0.1F);
        CHECK(stage.value("door.speed") == near(speed, 0.02 * -speed));
        CHECK(stage.value("door.angle") == near(angle + 0.1 * speed, 0.2));

        tune(stage, "door", "spring", 20);
        tune(stage, "door", "rest", -30);
        stage.play(3);
        CHECK(stage.value("door.angle") == near(-30, 0.5));
    });
}

TEST_CASE("a hand keeps a lever that is tuned") {
    at_60_hz([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("lever", "lever", {1.5, 0.5, 0});
        stage.input = {.aim = {1.5, 1.4, 0}, .grab = true};
        stage.play(0.2F);
        tune(stage, "lever", "friction", 3);
        tune(stage, "lever", "mass", 7);
        tune(stage, "hero", "strength", 900);
        stage.input.aim = {2, 1, 0};
        stage.play(1.5F);
        CHECK(stage.value("lever.angle") == near(-45, 1.5));
    });
}

TEST_CASE("a crate stays in the hand when it is made heavier, and the gauge shows its new weight") {
    at_60_hz([](Stage& both) {
        for (const bool carries : {false, true}) {
            Stage stage = both.twin();
            stage.floor();
            stage.hero();
            stage.add("box", "crate", {1.5, 0.4, 0}, "grip: palm");
            stage.input = {.aim = {1.5, 0.4, 0}, .grab = !carries, .carry = carries};
            stage.play(0.2F);
            stage.input.aim.y = 1.5F;
            stage.play(1);
            tune(stage, "box", "mass", 30);
            tune(stage, "hero", "kp", 0);
            stage.input.aim.y = 2.5F;  // With no gain, the hand no longer closes on it.
            stage.play(2);

            std::vector<Gauge> gauges;
            stage.sim().prop_as<Gauged>(stage.sim().find("hero"))->add_gauges(gauges);
            const Gauge& lift = gauges.at(2);
            CHECK(lift.name == (carries ? "carry y" : "hand y"));
            CHECK(lift.effort.value_or(0) == near(30 * 9.81, 6));
            CHECK(lift.target - lift.value == near(carries ? 0 : 1, 0.1));
        }
    });
}

TEST_CASE("a platform goes on from where it is at a new speed, with its rider") {
    at_60_hz([](Stage& stage) {
        stage.add("lift", "platform", {0, -0.2, 0}, "path: [[0, 0, 0], [20, 0, 0]], speed: 2");
        stage.hero();
        stage.play(1);
        tune(stage, "lift", "speed", 0);
        stage.play(0.5F);
        CHECK(stage.at("lift").x == near(2, 1e-4));
        tune(stage, "lift", "speed", 5);
        tune(stage, "lift", "friction", 0.9);
        CHECK(stage.play(1).airborne_steps == 0);
        CHECK(stage.at("lift").x == near(7, 1e-4));
        CHECK(stage.at().x == near(7, 0.01));
    });
}

TEST_CASE("a block that is recoloured keeps who stands on it and what hangs from it") {
    at_60_hz([](Stage& stage) {
        stage.add("beam", "block", {0, 5, 0});
        stage.hero({0, 5.5, 0});
        stage.add("bob", "crate", {2, 4.4, 0}, "size: [0.3, 0.3, 0.3]");
        stage.add("rope", "rope", {0, 4.4, 0}, "body: bob, to: beam, end: [2, 0, 0]");
        stage.play(0.4F);
        const vec3 at = stage.at("bob");
        tune(stage, "beam", "color", "#ff0000");
        CHECK(stage.at("bob") == at);
        CHECK(stage.play(1).airborne_steps == 0);

        tune(stage, "rope", "length", 3);
        stage.play(2);
        CHECK(glm::distance(stage.at("bob"), vec3{0, 4.4, 0}) == near(3, 0.06));
    });
}

TEST_CASE("what is mounted on a block moves with its `at`, and keeps its angle") {
    at_60_hz([](Stage& stage) {
        stage.add("post", "block", vec3{0});
        stage.add("wheel", "wheel", {0, 2, 0}, "parent: post, motor: 1");
        stage.play(1);
        const double angle = stage.value("wheel.angle");
        move_to(stage, "post", {5, 1, 0});
        CHECK(stage.at("wheel") == near({5, 3, 0}, 1e-4));
        CHECK(stage.value("wheel.angle") == angle);
    });
}

TEST_CASE("logic and water keep what they hold, and wires follow a change") {
    at_60_hz([](Stage& stage) {
        stage.add("clock", "not", vec3{0}, "input: clock.on");
        stage.add("count", "counter", vec3{0}, "input: clock.on, target: 100");
        stage.add("full", "tank", {5, 0, 0}, "fill: 1");
        stage.add("empty", "tank", {9, 0, 0});
        stage.add("valve", "valve", {7, 0, 0}, "from: full, to: empty, open: count.on");
        stage.play(0.5F);
        const double count = stage.value("count.count");
        tune(stage, "count", "target", 5);
        CHECK(stage.value("count.count") == count);
        stage.play(1);
        CHECK(stage.value("empty.volume") == near(0.5, 1e-6));
        tune(stage, "valve", "open", false);
        tune(stage, "empty", "color", "#00ff00");
        stage.play(1);
        CHECK(stage.value("empty.volume") == near(0.5, 1e-6));
    });
}

TEST_CASE("a value that does not suit is refused by its cause, and none restores the default") {
    at_60_hz([](Stage& stage) {
        stage.add("a", "block", vec3{0});
        stage.add("b", "crate", {0, 2, 0}, "parent: a, mass: 3");
        stage.add("rope", "rope", {0, 4, 0}, "body: b");
        const auto says = [](const std::string& cause, const char* words) {
            return cause.find(words) != std::string::npos;
        };
        CHECK(says(refusal_of(stage, "b", "mas", 1), "did you mean `mass`"));
        CHECK(says(refusal_of(stage, "b", "mass", -1), "`mass`"));
        CHECK(says(refusal_of(stage, "a", "parent", "b"), "parent"));
        CHECK(says(refusal_of(stage, "rope", "body", "nobody"), "`nobody`"));
        CHECK(says(refusal_of(stage, "rope", "body", "a"), "must be free to move"));
        tune(stage, "b", "mass", {});
        CHECK(stage.sim().world().mass(stage.sim().body(stage.sim().find("b"))) == 10);
    });
}

TEST_CASE("a servo's gauge shows its target, and the weight that it holds") {
    at_60_hz([](Stage& stage) {
        stage.add("gate", "gate", {0, 2, 0}, "open: 0.5, weightless: false, mass: 60");
        stage.play(0.5F);
        std::vector<Gauge> gauges;
        stage.sim().prop_as<Gauged>(stage.sim().find("gate"))->add_gauges(gauges);
        REQUIRE(gauges.size() == 1);
        CHECK(gauges[0].target == near(1.5, 1e-6));
        CHECK(gauges[0].value == near(stage.value("gate.offset"), 1e-6));
        CHECK(gauges[0].effort.value_or(0) == near(60 * 9.81, 6));
    });
}
