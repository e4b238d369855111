// The quicker ways of stepping characters, each against the plain way.

#include <fulcrum/base/random.hpp>
#include <fulcrum/base/team.hpp>
#include <fulcrum/character/crowd.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/physics/vicinity.hpp>
#include <support/check.hpp>

#include <algorithm>

using namespace fulcrum;

namespace {

/// Ground whose fixed bodies come and go.
class BuildingSite {
public:
    explicit BuildingSite(Space space)
        : world(space == Space::two_d ? make_box2d_backend() : make_bullet_backend(), 9.81F) {
        world.add_body({.pose = {{0, -0.5F, 0}}, .parts = {{Box{{400, 1, 400}}}}});
        while (bodies_.size() < 40) {
            bodies_.push_back(add_something());
        }
    }

    vec3 somewhere() {
        return {random.between(-10, 10), random.between(0, 2),
                world.space() == Space::two_d ? 0 : random.between(-4, 4)};
    }

    void step(float dt) {
        if (random.chance(0.1F)) {
            BodyId& body = bodies_[random.below(static_cast<int>(bodies_.size()))];
            world.remove(body);
            body = add_something();
        }
        world.step(dt);
    }

    World world;
    Random random{5};

private:
    BodyId add_something() {
        BodyDef def{.pose = {somewhere()}, .parts = {{Box{vec3{random.between(0.2F, 1)}}}}};
        def.filter.layer = random.chance(0.3F) ? 2 : 1;
        if (random.chance(0.2F)) {
            def.type = BodyType::dynamic;
        } else if (world.space() == Space::three_d && random.chance(0.3F)) {
            const std::vector<vec3> corners{{-1, 0, -1}, {-1, 0.3F, 1}, {1, 0.6F, -1}, {1, 0.2F, 1}};
            def.parts = {
                {std::make_shared<const Mesh>(corners, std::vector<Mesh::Corners>{{0, 1, 2}, {2, 1, 3}})}};
        }
        return world.add_body(def);
    }

    std::vector<BodyId> bodies_;
};

std::uint64_t fingerprint(const CharacterState& state, const StepReport& report) {
    Hasher hasher;
    state.hash(hasher);
    hasher.add(static_cast<float>(report.touches.size() + 10 * report.pushes.size()));
    return hasher.value();
}

}  // namespace

TEST_CASE("a vicinity finds what the world does, in the same order, whatever changes") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        BuildingSite site{space};
        const Vicinity vicinity{site.world};
        std::size_t most_found = 0;
        for (int step = 0; step < 1500; ++step) {
            site.step(1.0F / 60);
            const vec3 middle{8 * std::sin(static_cast<float>(step) / 80), 1, 0};
            const Aabb region = Aabb{middle, middle}.grown(1.2F);
            const QueryFilter filter{.filter = {.ignores = step % 50 < 25 ? 2U : 0U}};
            std::vector<Obstacle> kept;
            std::vector<Obstacle> fresh;
            vicinity.gather(region, filter, kept);
            site.world.gather(region, filter, fresh);
            REQUIRE(std::ranges::equal(kept, fresh, [](const Obstacle& a, const Obstacle& b) {
                return a.body == b.body && a.bounds.low == b.bounds.low && a.bounds.high == b.bounds.high;
            }));
            most_found = std::max(most_found, fresh.size());
        }
        CHECK(most_found > 4);
    }
}

TEST_CASE("a crowd on any number of threads goes exactly as one controller takes each of its members") {
    constexpr float dt = 1.0F / 60;
    const CharacterTuning tuning{.abilities = {true, true, true, true}};
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const unsigned threads : {1U, 2U, 5U}) {
            BuildingSite site{space};
            Crowd crowd{site.world, threads};
            CharacterController controller;
            std::vector<CrowdMember> members;
            for (int step = 0; step < 150; ++step) {
                site.step(dt);
                if (members.size() < 90) {
                    members.push_back({.state = {.feet = site.somewhere()}, .tuning = &tuning});
                }
                std::vector<std::uint64_t> expected;
                for (CrowdMember& member : members) {
                    member.input = {.move = {site.random.between(-1, 2), site.random.between(-1, 1)},
                                    .jump = site.random.chance(0.1F)};
                    CharacterState alone = member.state;
                    const StepReport& report = controller.step(alone, member.input, tuning, {site.world}, dt);
                    expected.push_back(fingerprint(alone, report));
                }
                crowd.step(members, dt);
                for (std::size_t index = 0; index < members.size(); ++index) {
                    REQUIRE(fingerprint(members[index].state, members[index].report) == expected[index]);
                }
            }
        }
    }
}

TEST_CASE("a crowd refuses a member with no tuning") {
    const World world{make_box2d_backend(), 9.81F};
    std::vector<CrowdMember> members(1);
    CHECK_THROWS_AS(Crowd{world}.step(members, 0.01F), std::invalid_argument);
}

TEST_CASE("a team does each index once, passes on what is thrown, and works again afterwards") {
    Team team{3};
    const auto refuse = [](unsigned /*thread*/, std::size_t first, std::size_t /*end*/) {
        if (first > 500) {
            throw std::runtime_error("no");
        }
    };
    CHECK_THROWS_AS(team.share(1000, refuse), std::runtime_error);
    for (const std::size_t count : {0, 1, 17, 1000}) {
        std::vector<int> done(count);
        team.share(count, [&](unsigned /*thread*/, std::size_t first, std::size_t end) {
            for (std::size_t index = first; index < end; ++index) {
                ++done[index];
            }
        });
        CHECK(done == std::vector<int>(count, 1));
    }
}
