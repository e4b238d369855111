#include "scene.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/geometry/raycast.hpp>

#include <algorithm>
#include <future>
#include <tuple>

namespace fulcrum::test {
namespace {

using Found = std::vector<std::tuple<BodyId, std::uint32_t>>;

bool has_point_in(const Triangle& triangle, const Aabb& region) {
    const auto& [a, b, c] = triangle;
    return std::ranges::any_of(std::vector{a, b, c, (a + b + c) / 3.0F}, [&](vec3 point) {
        return overlaps({point, point}, region);
    });
}

/// A world of random bodies that come, go and move, with answers to its queries by brute force.
class Crowd {
public:
    Crowd(Space space, std::uint32_t seed) : scene_(space), random_(seed) {}

    const World& world() const { return scene_.world; }

    void add() {
        BodyDef def{.type = static_cast<BodyType>(random_.below(4)),
                    .pose = pose(12),
                    .velocity = {point(5)},
                    .filter = filter()};
        for (std::uint32_t tag = 0, count = 1 + random_.below(2); tag < count; ++tag) {
            def.parts.push_back({.shape = shape(def.type), .pose = pose(1), .tag = tag});
        }
        bodies_.push_back(scene_.world.add_body(def));
    }

    void change() {
        const BodyId body = any_body();
        switch (random_.below(7)) {
        case 0:
            add();
            break;
        case 1:
            scene_.world.remove(body);
            std::erase(bodies_, body);
            break;
        case 2:
            scene_.world.teleport(body, pose(12));
            break;
        case 3:
            scene_.world.set_parts(body, {{shape(world().type(body))}});
            break;
        case 4:
            scene_.world.set_filter(body, filter());
            break;
        default:
            if (world().type(body) == BodyType::kinematic) {
                scene_.world.move_to(body, pose(12));
            }
            scene_.step();
        }
    }

    QueryFilter query_filter() { return {filter(), any_body(), any_body()}; }

    Aabb region() {
        const vec3 centre = point(12);
        return Aabb{centre, centre}.grown(random_.between(0, 4));
    }

    Ray ray() { return {point(15), direction_or(point(1), x_axis), random_.between(0, 30)}; }

    /// With `certain`, only the triangles that are sure to reach into the region. Without, also the
    /// kinematic pieces that may have gone through it in the last step.
    Found gather_slowly(const Aabb& region, const QueryFilter& query, bool certain) const {
        Found found;
        for_each_solid(query, [&](BodyId body, std::uint32_t tag, const Convex& solid) {
            const auto* triangle = certain ? std::get_if<Triangle>(&solid) : nullptr;
            const bool passing = !certain && world().type(body) == BodyType::kinematic;
            const Aabb passed =
                merged(region, region.moved(passing ? scene_.velocity(body) * scene_.dt : vec3{0}));
            if (triangle != nullptr ? has_point_in(*triangle, region) : overlaps(bounds(solid), passed)) {
                found.emplace_back(body, tag);
            }
        });
        std::sort(found.begin(), found.end());
        return found;
    }

    /// The distance, or -1.
    float raycast_slowly(const Ray& ray, const QueryFilter& query) const {
        float nearest = -1;
        for_each_solid(query, [&](BodyId, std::uint32_t, const Convex& solid) {
            if (const auto hit = raycast(ray, solid); hit && (nearest < 0 || hit->distance < nearest)) {
                nearest = hit->distance;
            }
        });
        return nearest;
    }

private:
    template <typename Visit>
    void for_each_solid(const QueryFilter& query, Visit&& visit) const {
        for (const BodyId body : bodies_) {
            if (body == query.self || body == query.held || !collide(query.filter, world().filter(body))) {
                continue;
            }
            for (const Part& part : world().parts(body)) {
                const Pose at = world().pose(body) * part.pose;
                if (const auto* mesh = std::get_if<MeshPtr>(&part.shape)) {
                    const auto corner = [&](std::uint32_t index) {
                        return at.to_world((*mesh)->points()[index]);
                    };
                    for (const auto& [a, b, c] : (*mesh)->triangles()) {
                        visit(body, part.tag, Triangle{corner(a), corner(b), corner(c)});
                    }
                } else {
                    visit(body, part.tag, place(part.shape, at));
                }
            }
        }
    }

    BodyId any_body() { return bodies_[random_.below(static_cast<int>(bodies_.size()))]; }
    Filter filter() { return {1U << random_.below(3), random_.chance(0.3F) ? 1U << random_.below(3) : 0}; }

    vec3 point(float reach) {
        return {random_.between(-reach, reach), random_.between(-reach, reach),
                scene_.is_2d() ? 0 : random_.between(-reach, reach) / 2};
    }

    Pose pose(float reach) {
        return {point(reach),
                rotation_from_vector(scene_.is_2d() ? random_.between(-3, 3) * z_axis : point(2))};
    }

    Shape shape(BodyType type) {
        const float size = random_.between(0.2F, 1);
        if (!scene_.is_2d() && type <= BodyType::kinematic && random_.chance(0.2F)) {
            return std::make_shared<const Mesh>(std::vector{point(3), point(3), point(3), point(3), point(3)},
                                                std::vector<Mesh::Corners>{{0, 1, 2}, {1, 2, 3}, {2, 3, 4}});
        }
        const std::vector<Shape> shapes{Box{{size, 1, 2}}, Ball{size}, Capsule{size / 2, 2},
                                        Cylinder{size, 1}, wedge_shape({2, size, 1})};
        return shapes[random_.below(static_cast<int>(shapes.size()))];
    }

    Scene scene_;
    Random random_;
    std::vector<BodyId> bodies_;
};

Found gather(const World& world, const Aabb& region, const QueryFilter& query) {
    std::vector<Obstacle> obstacles;
    world.gather(region, query, obstacles);
    Found found;
    for (const Obstacle& obstacle : obstacles) {
        found.emplace_back(obstacle.body, obstacle.tag);
    }
    return found;
}

Crowd& filled(Crowd& crowd) {
    for (int i = 0; i < 120; ++i) {
        crowd.add();
    }
    return crowd;
}

TEST_CASE("queries agree with brute force as bodies come, go and move") {
    Crowd crowd{each_space(), 1};
    filled(crowd);
    std::size_t pieces = 0;
    int hits = 0;
    for (int round = 0; round < 600; ++round) {
        const QueryFilter query = crowd.query_filter();
        const Aabb region = crowd.region();
        Found found = gather(crowd.world(), region, query);
        std::sort(found.begin(), found.end());
        REQUIRE(std::ranges::includes(found, crowd.gather_slowly(region, query, true)));
        REQUIRE(std::ranges::includes(crowd.gather_slowly(region, query, false), found));
        pieces += found.size();

        const Ray ray = crowd.ray();
        const std::optional<WorldHit> hit = crowd.world().raycast(ray, query);
        REQUIRE((hit ? hit->distance : -1) == near(crowd.raycast_slowly(ray, query), 1e-3));
        hits += hit ? 1 : 0;
        crowd.change();
    }
    CHECK(pieces > 600);
    CHECK(hits > 60);
}

TEST_CASE("fresh worlds with the same history repeat bit for bit") {
    const Space space = each_space();
    Crowd first{space, 2};
    Crowd second{space, 2};
    filled(first);
    filled(second);
    const auto hash_of = [](const Crowd& crowd) {
        Hasher hasher;
        crowd.world().hash(hasher);
        return hasher.value();
    };
    const std::uint64_t start = hash_of(first);
    for (int round = 0; round < 400; ++round) {
        first.change();
        second.change();
        REQUIRE(hash_of(first) == hash_of(second));
        REQUIRE(gather(first.world(), first.region(), {}) == gather(second.world(), second.region(), {}));
    }
    CHECK(hash_of(first) != start);
}

TEST_CASE("several threads can query one world") {
    Crowd crowd{each_space(), 3};
    filled(crowd);
    std::vector<Aabb> regions;
    for (int round = 0; round < 300; ++round) {
        regions.push_back(crowd.region());
        crowd.change();
    }
    const auto ask = [&] {
        std::vector<Found> answers(regions.size());
        std::transform(regions.begin(), regions.end(), answers.begin(),
                       [&](const Aabb& region) { return gather(crowd.world(), region, {}); });
        return answers;
    };
    auto one = std::async(std::launch::async, ask);
    auto other = std::async(std::launch::async, ask);
    const std::vector<Found> expected = ask();
    CHECK(one.get() == expected);
    CHECK(other.get() == expected);
}

TEST_CASE("an obstacle and a hit tell of their part, in the world's axes") {
    Scene scene{each_space()};
    for (const BodyType type : {BodyType::fixed, BodyType::kinematic}) {
        const Surface surface{.friction = 0.2F, .one_way = true, .conveyor = {3, 0, 0}};
        const BodyId body = scene.world.add_body({.type = type,
                                                  .pose = {{5, 0, 0}, glm::angleAxis(pi / 2, z_axis)},
                                                  .parts = {{Box{{4, 2, 2}}, {}, surface, 7}}});
        std::vector<Obstacle> found;
        scene.world.gather({vec3{-10}, vec3{10}}, {}, found);
        REQUIRE(found.size() == 1);
        CHECK(found[0].type == type);
        CHECK(found[0].surface.one_way);
        CHECK(found[0].surface.conveyor == near({0, 3, 0}, 1e-5));

        const WorldHit hit = scene.world.raycast({}).value_or(WorldHit{});
        CHECK(hit.body == body);
        CHECK(hit.tag == 7);
        CHECK(hit.point == near({4, 0, 0}, 1e-5));
        CHECK(hit.normal == near(-x_axis, 1e-5));
        scene.world.remove(body);
    }
}

}  // namespace
}  // namespace fulcrum::test
