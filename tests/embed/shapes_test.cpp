// Each library's own shapes and filters, as an embedded character sees them.

#include "own_worlds.hpp"

#include <support/check.hpp>

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>

#include <array>

namespace fulcrum::test {
namespace {

/// The height of what a character comes to rest on, when it is dropped at `x`.
template <typename Own>
float rest_height(Own& own, float x) {
    auto& hero = own.add_character({x, 3});
    own.run(1);
    CHECK(hero.state.ground);
    CHECK(hero.state.feet.x == near(x, 0.003));
    return hero.state.feet.y - skin;
}

/// How far above a slope the feet are, as the capsule touches it to one side.
float lift_on(float slope) {
    return (CharacterTuning{}.radius + skin) * (std::hypot(1.0F, slope) - 1);
}

}  // namespace

TEST_CASE("it stands on each of Box2D's shapes") {
    OwnBox2d own;
    float expected = 1;
    SUBCASE("a circle") {
        b2CircleShape circle;
        circle.m_radius = 1.5F;
        circle.m_p = {0, -0.5F};
        own.add(circle, {0, 0});
    }
    SUBCASE("a turned box that is off its body's centre") {
        b2PolygonShape box;
        box.SetAsBox(0.5F, 3, {0.5F, 0}, 0);
        own.add(box, {0, 0}, 0, pi / 2);
    }
    SUBCASE("a polygon") {
        const std::array<b2Vec2, 3> corners{{{-2, 0}, {2, 0}, {2, 2}}};
        b2PolygonShape wedge;
        wedge.Set(corners.data(), corners.size());
        own.add(wedge, {0, 0});
        expected += lift_on(0.5F);
    }
    SUBCASE("an edge") {
        b2EdgeShape edge;
        edge.SetTwoSided({-2, 0}, {2, 2});
        own.add(edge, {0, 0});
        expected += lift_on(0.5F);
    }
    CHECK(rest_height(own, 0) == near(expected, 0.003));
}

TEST_CASE("it runs over a chain of hills without leaving the ground, and cannot walk up a cliff of it") {
    // Box2D's chains face to the right of their direction, so ground runs leftward.
    std::vector<b2Vec2> points;
    for (int link = 40; link > 0; --link) {
        points.emplace_back(30 + 0.05F * static_cast<float>(link), 0.2F * static_cast<float>(link));
    }
    for (int link = 120; link >= -8; --link) {
        const float x = static_cast<float>(link) / 4;
        points.emplace_back(x, 0.8F * std::sin(x * pi / 5));
    }
    b2ChainShape chain;
    chain.CreateChain(points.data(), static_cast<int>(points.size()), {40, 8}, {-9, 0});
    OwnBox2d own;
    own.add(chain, {0, 0});
    auto& hero = own.add_character({0, 0.1F});
    own.run(0.5F);
    hero.input.move = {1, 0};
    for (int step = 0; step < 480; ++step) {
        own.run(own_step);
        REQUIRE(hero.state.ground);
    }
    CHECK(hero.state.feet == near({29.75F, 0, 0}, 0.2));
}

TEST_CASE("it obeys Box2D's filters") {
    OwnBox2d own;
    own.add_box({0, -0.5F}, {9, 1});
    b2Filter masked;
    masked.categoryBits = 4;
    own.add_box({0, 1}, {9, 0.2F})->GetFixtureList()->SetFilterData(masked);
    b2Filter grouped;
    grouped.groupIndex = -1;
    own.add_box({0, 2}, {9, 0.2F})->GetFixtureList()->SetFilterData(grouped);

    Box2dCharacterDef def;
    def.filter.maskBits = 1;
    def.filter.groupIndex = -1;
    const auto& hero = own.add_character({0, 3}, def);
    own.run(1);
    CHECK(hero.state.feet.y == near(skin, 0.003));
}

TEST_CASE("it stands on each of Bullet's shapes") {
    btTriangleMesh triangles;
    btBoxShape slab{{2, 0.25F, 2}};
    const std::array<float, 9> heights{0, 1, 2, 0, 1, 2, 0, 1, 2};
    OwnBullet own;
    float expected = 1;
    SUBCASE("a sphere") {
        own.add(std::make_unique<btSphereShape>(1.5F), {0, -0.5F});
    }
    SUBCASE("a capsule along x") {
        own.add(std::make_unique<btCapsuleShapeX>(1.0F, 4.0F), {1.5F, 0});
    }
    SUBCASE("a cylinder along x, stood on end") {
        own.add(std::make_unique<btCylinderShapeX>(btVector3{1, 2, 2}), {1.5F, 0}, 0, pi / 2);
    }
    SUBCASE("a cone on its point") {
        own.add(std::make_unique<btConeShape>(3.0F, 2.0F), {0, 0}, 0, pi)->getCollisionShape()->setMargin(0);
    }
    SUBCASE("a scaled hull") {
        auto hull = std::make_unique<btConvexHullShape>();
        for (const btVector3& corner : {btVector3{-2, 0.5F, -2}, {2, 0.5F, -2}, {0, 0.5F, 2}, {0, -1, 0}}) {
            hull->addPoint(corner);
        }
        hull->setLocalScaling({1, 2, 1});
        own.add(std::move(hull), {0, 0});
    }
    SUBCASE("a compound") {
        auto compound = std::make_unique<btCompoundShape>();
        compound->addChildShape(btTransform{btQuaternion::getIdentity(), {-5, 0.75F, 0}}, &slab);
        own.add(std::move(compound), {5, 0});
    }
    SUBCASE("a mesh") {
        triangles.addTriangle({-2, 0, -3}, {-2, 0, 3}, {2, 2, 0});
        own.add(std::make_unique<btBvhTriangleMeshShape>(&triangles, true), {0, 0});
        expected += lift_on(0.5F);
    }
    SUBCASE("a height field, which Bullet centres") {
        auto field = std::make_unique<btHeightfieldTerrainShape>(3, 3, heights.data(), 0.0F, 2.0F, 1, false);
        field->setLocalScaling({2, 1, 2});
        own.add(std::move(field), {0, 1});
        expected += lift_on(0.5F);
    }
    SUBCASE("a plane") {
        own.add(std::make_unique<btStaticPlaneShape>(btVector3{-1, 2, 0}, 0.0F), {0, 1});
        expected += lift_on(0.5F);
    }
    CHECK(rest_height(own, 0) == near(expected, 0.003));
}

TEST_CASE("it obeys Bullet's filters") {
    OwnBullet own;
    own.add_box({0, -0.5F}, {9, 1});
    own.add_box({0, 1}, {9, 0.2F})->getBroadphaseHandle()->m_collisionFilterGroup = 64;
    own.add_box({0, 2}, {9, 0.2F})->getBroadphaseHandle()->m_collisionFilterMask = 1;
    const auto& hero = own.add_character({0, 3}, {.mask = ~64});
    own.run(1);
    CHECK(hero.state.feet.y == near(skin, 0.003));
}

}  // namespace fulcrum::test
