// The controller by itself, with no simulation round it.

#include "allocations.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/character/controller.hpp>
#include <fulcrum/character/planes.hpp>
#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/physics/world.hpp>
#include <support/check.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

constexpr float dt = 1.0F / 60;
const CharacterTuning able{.abilities = {true, true, true, true}};

void add_clutter(World& world, Random& random) {
    world.add_body({.pose = {{0, -0.5F, 0}}, .parts = {{Box{{400, 1, 400}}}}});
    const bool flat = world.space() == Space::two_d;
    for (int index = 0; index < 60; ++index) {
        const vec3 at{random.between(-12, 12), random.between(0, 2), flat ? 0 : random.between(-6, 6)};
        const Pose pose{at, glm::angleAxis(random.between(0, pi), z_axis)};
        const BodyType type = index % 4 == 0 ? BodyType::dynamic : BodyType::fixed;
        world.add_body({.type = type, .pose = pose, .parts = {{Box{vec3{random.between(0.2F, 1)}}}}});
    }
    world.step(dt);
}

CharacterInput random_input(Random& random) {
    return {.move = {random.between(-1, 1.5F), random.between(-1, 1)},
            .jump = random.chance(0.2F),
            .crouch = random.chance(0.05F),
            .dash = random.chance(0.02F)};
}

std::uint64_t hash_of(const CharacterState& state) {
    Hasher hasher;
    state.hash(hasher);
    return hasher.value();
}

vec3 random_direction(Random& random) {
    return direction_or({random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)}, y_axis);
}

}  // namespace

TEST_CASE("a step allocates nothing") {
    for (const auto make_backend : {make_box2d_backend, make_bullet_backend}) {
        const long at_first = allocations_so_far();
        World world{make_backend(), 9.81F};
        Random random{1};
        add_clutter(world, random);
        CharacterController controller;
        CharacterState state = controller.place({-10, 4, 0}, able, {world});
        REQUIRE(allocations_so_far() > at_first);

        const long before = allocations_so_far();
        for (int step = 0; step < 2000; ++step) {
            controller.step(state, random_input(random), able, {world}, dt);
        }
        CHECK(allocations_so_far() == before);
    }
}

TEST_CASE("a copied state goes the same way, on any controller") {
    for (const auto make_backend : {make_box2d_backend, make_bullet_backend}) {
        World world{make_backend(), 9.81F};
        Random random{2};
        add_clutter(world, random);
        CharacterController busy;
        CharacterState state = busy.place({-10, 4, 0}, able, {world});
        CharacterState bystander = busy.place({5, 4, 0}, {.max_slope = 20}, {world});
        for (int step = 0; step < 500; ++step) {
            const CharacterInput input = random_input(random);
            CharacterState copy = state;
            busy.step(bystander, random_input(random), {.max_slope = 20}, {world}, dt);
            busy.step(state, input, able, {world}, dt);
            CharacterController{}.step(copy, input, able, {world}, dt);
            REQUIRE(hash_of(copy) == hash_of(state));
        }
    }
}

TEST_CASE("clipping gives the nearest vector that enters no plane") {
    Random random{3};
    for (int trial = 0; trial < 300; ++trial) {
        std::vector<vec3> normals(1 + random.below(4));
        for (vec3& normal : normals) {
            normal = random_direction(random);
        }
        const auto is_allowed = [&](vec3 move, float tolerance) {
            return std::ranges::all_of(normals,
                                       [&](vec3 normal) { return glm::dot(move, normal) >= -tolerance; });
        };
        const vec3 wanted = random_direction(random);
        const vec3 clipped = clip_to_planes(wanted, normals);
        CHECK(is_allowed(clipped, 1e-4F));

        float nearest_sampled = 1;
        for (int sample = 0; sample < 300; ++sample) {
            if (const vec3 other = clipped + random_direction(random) * random.unit(); is_allowed(other, 0)) {
                nearest_sampled = std::min(nearest_sampled, glm::distance(other, wanted));
            }
        }
        CHECK(glm::distance(clipped, wanted) <= nearest_sampled + 1e-4F);
    }
}

TEST_CASE("a push out of two planes goes to their crease, and a plane with room to spare does not pull") {
    std::vector<PushPlane> planes{{y_axis, 0.1F}, {glm::normalize(vec3{1, -1, 0}), 0}, {z_axis, -0.5F}};
    CHECK(solve_push(planes) == near({0.1F, 0.1F, 0}, 1e-4));
}
