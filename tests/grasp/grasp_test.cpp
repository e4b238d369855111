#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/handhold.hpp>
#include <fulcrum/rig/grasp.hpp>
#include <fulcrum/rig/mannequin.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <functional>

namespace fulcrum::test {
namespace {

struct Poser {
    explicit Poser(std::size_t chosen) : side(chosen) {}

    const Arm& arm() const { return rig.anatomy().arms.at(side).value(); }
    vec3 at(BoneIndex bone) const { return frame_of(pose[bone]).position; }

    vec3 end_of(const Knuckle& knuckle) const {
        return frame_of(pose[knuckle.bone]).to_world(knuckle.along * (knuckle.length * rig.scale));
    }

    /// From the skin of one bone of a finger to a surface, whose distance from a point is `height_of` it.
    float gap(const Knuckle& knuckle, const std::function<float(vec3)>& height_of) const {
        float least = unlimited;
        for (int step = 2; step <= 20; ++step) {
            least = std::min(least, height_of(glm::mix(at(knuckle.bone), end_of(knuckle),
                                                       0.05F * static_cast<float>(step))));
        }
        return least - finger_radius(rig, side);
    }

    /// Holds a solid at the origin, and checks that each finger touches it and none sinks in.
    void check_closes_on(const Convex& solid, Purchase purchase,
                         const std::function<float(vec3)>& height_of) {
        place_palm(rig, pose, side, palm_for(rig, side, {}, purchase));
        close_fingers(rig, pose, side, std::span{&solid, 1});
        REQUIRE(arm().fingers.size() == 4);
        for (const std::vector<Knuckle>& finger : arm().fingers) {
            for (const Knuckle& knuckle : finger) {
                CHECK(gap(knuckle, height_of) > -0.002F);
            }
            CHECK(gap(finger.back(), height_of) < 0.002F);
        }
    }

    std::size_t side;
    Rig rig = Rig::standing(mannequin(), 1.8F);
    ModelPose pose = rig.to_model(rig.skeleton().rest_pose());
};

}  // namespace

TEST_CASE("a palm is put where it is asked, within the arm's reach, and no bone stretches") {
    Random random{64};
    for (int trial = 0; trial < 100; ++trial) {
        Poser poser{trial % 2 == 0 ? left_side : right_side};
        const Limb limb = poser.arm().limb;
        const float upper = glm::distance(poser.at(limb.upper), poser.at(limb.lower));
        const float lower = glm::distance(poser.at(limb.lower), poser.at(limb.end));
        const vec3 way = glm::normalize(vec3{1, random.between(-1, 1), random.between(-1, 1)});
        const Pose palm{
            poser.at(limb.upper) + way * random.between(0.25F, 0.4F),
            rotation_from_vector({random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)})};
        CHECK(reach_for(poser.rig, poser.pose, poser.side, palm) == 0);
        const Pose reached = palm_of(poser.rig, poser.pose, poser.side);
        CHECK(reached.position == near(palm.position, 1e-3));
        CHECK(std::abs(glm::dot(reached.rotation, palm.rotation)) == near(1, 1e-5));
        CHECK(glm::distance(poser.at(limb.upper), poser.at(limb.lower)) == near(upper, 1e-4));
        CHECK(glm::distance(poser.at(limb.lower), poser.at(limb.end)) == near(lower, 1e-4));
    }
}

TEST_CASE("an arm points at what is beyond it") {
    Poser poser{right_side};
    const vec3 shoulder = poser.at(poser.arm().limb.upper);
    for (const vec3 way : {x_axis, y_axis, -y_axis, z_axis, glm::normalize(vec3{-1, 1, 1})}) {
        CHECK(reach_for(poser.rig, poser.pose, right_side, {shoulder + way * 2.5F}) > 1.7F);
        CHECK(glm::normalize(poser.at(poser.arm().limb.end) - shoulder) == near(way, 1e-3));
    }
}

TEST_CASE("fingers close until they touch a pole, thin or thick") {
    for (const std::size_t side : {left_side, right_side}) {
        for (const float radius : {0.025F, 0.05F, 0.12F, 0.5F}) {
            CAPTURE(radius);
            Poser{side}.check_closes_on(
                PlacedCylinder{y_axis * -radius, z_axis, radius, 1}, Purchase::round,
                [&](vec3 point) { return std::hypot(point.x, point.y + radius) - radius; });
        }
    }
}

TEST_CASE("fingers curl over an edge, and lie flat on a face") {
    for (const std::size_t side : {left_side, right_side}) {
        Poser curled{side};
        curled.check_closes_on(PlacedBox{{-0.5F, -0.5F, 0}}, Purchase::edge, [](vec3 point) {
            return glm::length(glm::max(vec2{point}, 0.0F)) + std::min(std::max(point.x, point.y), 0.0F);
        });
        CHECK(curled.end_of(curled.arm().fingers[1].back()).y < -0.02F);
        Poser{side}.check_closes_on(PlacedBox{{0, -0.5F, 0}}, Purchase::flat,
                                    [](vec3 point) { return point.y; });
    }
}

TEST_CASE("with nothing to touch, fingers make a fist") {
    Poser poser{right_side};
    place_palm(poser.rig, poser.pose, right_side, {});
    close_fingers(poser.rig, poser.pose, right_side, {});
    for (const std::vector<Knuckle>& finger : poser.arm().fingers) {
        CHECK(poser.end_of(finger.back()).x < poser.at(finger.front().bone).x);
    }
}

TEST_CASE("a skin that keeps only its hand is no larger than a hand") {
    const Poser poser{left_side};
    PosedSkin skin = poser.rig.posed_skin(poser.pose, {}, {});
    keep_only(skin, poser.rig, poser.pose, poser.arm().limb.end);
    float furthest = 0;
    for (const vec3 point : posed_points(skin)) {
        furthest = std::max(furthest, glm::distance(point, poser.at(poser.arm().limb.end)));
    }
    CHECK(furthest == near(0.2, 0.06));
}

}  // namespace fulcrum::test
