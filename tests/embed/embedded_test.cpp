// What an embedded character does in either library's world.

#include "own_worlds.hpp"

#include <support/check.hpp>

TYPE_TO_STRING_AS("Box2D", fulcrum::test::OwnBox2d);
TYPE_TO_STRING_AS("Bullet", fulcrum::test::OwnBullet);

namespace fulcrum::test {
namespace {

constexpr CharacterTuning usual{};

/// Its top is y = 0.
template <typename Own>
auto add_floor(Own& own) {
    return own.add_box({0, -0.5F}, {200, 1});
}

}  // namespace

TEST_CASE_TEMPLATE("it runs over seams at its run speed, and a held jump reaches its height", Own, OwnBox2d,
                   OwnBullet) {
    Own own;
    for (int tile = -2; tile < 40; ++tile) {
        own.add_box({tile, -0.5F}, {1, 1});
    }
    auto& hero = own.add_character({0, 0});
    CHECK(hero.state.ground);

    hero.input.move = {1, 0};
    own.run(1);
    const float start = hero.state.feet.x;
    own.run(3);
    CHECK(hero.state.feet.x - start == near(3 * usual.run_speed, 0.01));

    hero.input.jump = true;
    float top = 0;
    for (int step = 0; step < 60; ++step) {
        own.run(own_step);
        top = std::max(top, hero.state.feet.y);
    }
    CHECK(top - skin == near(usual.jump_height, 0.02));
}

TEST_CASE_TEMPLATE("it climbs a stair, and stops at a wall", Own, OwnBox2d, OwnBullet) {
    Own own;
    add_floor(own);
    const auto stair = own.add_box({4, 0}, {4, 0.5F});
    own.add_box({5.5F, 2}, {1, 4});
    auto& hero = own.add_character({0, 0});
    hero.input.move = {1, 0};
    own.run(2);
    CHECK(hero.state.feet == near({5 - usual.radius - skin, 0.25F + skin, 0}, 0.003));
    CHECK(Own::ground_of(hero) == stair);
}

TEST_CASE_TEMPLATE("it rides a platform", Own, OwnBox2d, OwnBullet) {
    Own own;
    own.add_platform({0, -0.5F}, {4, 1}, {2, -1});
    auto& hero = own.add_character({0, 0});
    own.run(3);
    CHECK(hero.state.feet == near({6, -3 + skin, 0}, 0.02));
}

TEST_CASE_TEMPLATE("it falls when what it stands on is destroyed", Own, OwnBox2d, OwnBullet) {
    for (const bool moving : {false, true}) {
        Own own;
        const auto ground = moving ? own.add_platform({0, -0.5F}, {4, 1}, {1, 0}) : add_floor(own);
        auto& hero = own.add_character({0, 0});
        own.run(0.5F);
        own.remove(ground);
        CHECK(Own::ground_of(hero) == nullptr);
        own.run(0.5F);
        CHECK(hero.state.feet.y < -2);
    }
}

TEST_CASE_TEMPLATE("it pushes only what its strength can slide", Own, OwnBox2d, OwnBullet) {
    const auto slid = [](float mass) {
        Own own;
        add_floor(own);
        const auto crate = own.add_box({1.5F, 0.5F}, {1, 1}, mass);
        own.add_character({0, 0}).input.move = {1, 0};
        own.run(3);
        return Own::position(crate).x - 1.5F;
    };
    // Friction is 0.5 on Box2D and 0.25 on Bullet, so 800 N slides 160 kg or 320 kg.
    CHECK(slid(20) > 10);
    CHECK(slid(600) < 0.1F);
}

TEST_CASE_TEMPLATE("it cannot push a crate through a wall", Own, OwnBox2d, OwnBullet) {
    Own own;
    add_floor(own);
    own.add_box({4.1F, 2}, {0.2F, 4});
    const auto crate = own.add_box({1.5F, 0.5F}, {1, 1}, 2);
    own.add_character({0, 0}).input.move = {1, 0};
    float furthest = 0;
    for (int step = 0; step < 240; ++step) {
        own.run(own_step);
        furthest = std::max(furthest, Own::position(crate).x);
    }
    // Bullet lets a body go one step into a wall before it makes a contact.
    CHECK(furthest > 3.47F);
    CHECK(furthest < 3.5F + usual.run_speed * own_step);
}

TEST_CASE_TEMPLATE("a body that flies into it is stopped, and knocks it back", Own, OwnBox2d, OwnBullet) {
    Own own;
    add_floor(own);
    auto& hero = own.add_character({0, 0});
    const auto block = own.add_box({-1.2F, 1.1F}, {0.6F, 0.6F}, usual.mass);
    Own::set_velocity(block, {8, 0});
    float fastest = 0;
    for (int step = 0; step < 15; ++step) {
        own.run(own_step);
        fastest = std::max(fastest, hero.state.velocity().x);
        CHECK(Own::position(block).x < hero.state.feet.x - 0.4F);
    }
    // Equal masses that do not bounce share the speed.
    CHECK(fastest == near(4, 0.6));
}

TEST_CASE_TEMPLATE("it walks through a sensor, which sees it", Own, OwnBox2d, OwnBullet) {
    Own own;
    add_floor(own);
    const auto sensor = own.add_box({3, 1}, {1, 2});
    Own::make_sensor(sensor);
    auto& hero = own.add_character({0, 0});
    hero.input.move = {1, 0};
    own.run(0.55F);
    CHECK(own.touches(sensor, hero));
    own.run(0.5F);
    CHECK(hero.state.feet.x > 5);
    CHECK(!own.touches(sensor, hero));
}

TEST_CASE_TEMPLATE("the game says what is one-way, and what is not there", Own, OwnBox2d, OwnBullet) {
    Own own;
    add_floor(own);
    const auto shelf = own.add_box({0, 0.95F}, {4, 0.1F});
    const auto curtain = own.add_box({1, 2}, {0.2F, 4});
    typename Own::Def def;
    def.surface_of = [&](auto& thing) {
        return Own::is(thing, curtain) ? std::nullopt
                                       : std::optional{Surface{.one_way = Own::is(thing, shelf)}};
    };
    auto& hero = own.add_character({0, 0}, def);
    hero.input.jump = true;
    own.run(1);
    CHECK(hero.state.feet == near({0, 1 + skin, 0}, 0.003));
    hero.input.move = {1, 0};
    own.run(1);
    CHECK(hero.state.feet.x > 5);
}

TEST_CASE_TEMPLATE("two characters that run at each other stand nose to nose", Own, OwnBox2d, OwnBullet) {
    Own own;
    add_floor(own);
    auto& left = own.add_character({-2, 0});
    auto& right = own.add_character({2, 0});
    left.input.move = {1, 0};
    right.input.move = {-1, 0};
    own.run(2);
    CHECK(right.state.feet.x - left.state.feet.x == near(2 * usual.radius + skin, 0.03));
    CHECK(std::max(left.state.feet.y, right.state.feet.y) == near(skin, 0.003));
}

TEST_CASE_TEMPLATE("it crouches, is teleported, and leaves the world as it found it", Own, OwnBox2d,
                   OwnBullet) {
    Own own;
    add_floor(own);
    own.add_box({4, 1.7F}, {4, 1}, 0);
    auto& hero = own.add_character({0, 0});
    hero.input = {.move = {1, 0}, .crouch = true};
    own.run(1.5F);
    CHECK(hero.state.feet.x > 4);

    hero.input = {};
    hero.teleport({-9, 0, 0});
    own.run(0.5F);
    CHECK(hero.state.feet == near({-9, skin, 0}, 0.003));

    own.characters.clear();
    own.run(0.1F);
    CHECK(own.body_count() == 2);
}

}  // namespace fulcrum::test
