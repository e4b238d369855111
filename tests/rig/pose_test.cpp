#include <fulcrum/base/random.hpp>
#include <fulcrum/rig/mannequin.hpp>
#include <fulcrum/rig/two_bone_ik.hpp>
#include <support/check.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

vec3 some_vector(Random& random, float reach) {
    return {random.between(-reach, reach), random.between(-reach, reach), random.between(-reach, reach)};
}

quat some_rotation(Random& random) {
    return rotation_from_vector(some_vector(random, 2));
}

/// Four bones in a row, under a root in centimetres.
Skeleton some_limb(Random& random) {
    Skeleton skeleton{{{"root", std::nullopt, {some_vector(random, 1), some_rotation(random), vec3{0.01F}}}}};
    for (const BoneIndex parent : {0, 1, 2}) {
        const vec3 offset = glm::normalize(some_vector(random, 1)) * random.between(20, 50);
        skeleton.bones.push_back({"", parent, {offset, some_rotation(random)}});
    }
    return skeleton;
}

}  // namespace

TEST_CASE("a matrix is taken apart into what made it, mirrored or not") {
    Random random{1};
    for (int trial = 0; trial < 200; ++trial) {
        const mat4 matrix =
            to_matrix(Transform{some_vector(random, 5), some_rotation(random), some_vector(random, 3)});
        const vec4 point{some_vector(random, 1), 1};
        CHECK(vec3{to_matrix(to_transform(matrix)) * point} == near(vec3{matrix * point}, 1e-4));
    }
    CHECK(glm::length(to_transform(mat4{0}).rotation) == near(1, 1e-6));
}

TEST_CASE("placing a bone keeps its scale and takes its children along, in both forms of a pose") {
    Random random{2};
    const Skeleton skeleton = some_limb(random);
    ModelPose pose = skeleton.to_model(skeleton.rest_pose());
    const ModelPose before = pose;
    const Pose frame{some_vector(random, 1), some_rotation(random)};
    skeleton.place(pose, 2, frame);
    const vec3 tip = frame.to_world(skeleton.bones[3].rest.translation * 0.01F);
    CHECK(pose[1] == before[1]);
    CHECK(vec3{pose[3][3]} == near(tip, 1e-5));
    CHECK(vec3{skeleton.to_model(skeleton.to_local(pose))[3][3]} == near(tip, 1e-5));
}

TEST_CASE("two-bone IK agrees with the law of cosines, and keeps the hinge") {
    Random random{3};
    for (int trial = 0; trial < 500; ++trial) {
        CAPTURE(trial);
        const Skeleton skeleton = some_limb(random);
        ModelPose pose = skeleton.to_model(skeleton.rest_pose());
        const auto place = [&](BoneIndex bone) { return vec3{pose[bone][3]}; };
        const auto hinge = [&] { return glm::cross(place(2) - place(1), place(3) - place(2)); };
        const auto hinge_in = [&](BoneIndex bone) {
            return glm::conjugate(frame_of(pose[bone]).rotation) * glm::normalize(hinge());
        };
        const vec3 root = place(1);
        const float upper = glm::distance(root, place(2));
        const float lower = glm::distance(place(2), place(3));
        const std::array hinges{hinge_in(1), hinge_in(2)};
        const vec3 pointing = frame_of(pose[3]).rotation * x_axis;

        const vec3 target = root + some_vector(random, 0.6F);
        const vec3 bend = some_vector(random, 1);
        reach_with(skeleton, pose, {1, 2, 3}, target, bend);

        const vec3 along = glm::normalize(target - root);
        const float span = std::clamp(glm::distance(root, target), std::abs(upper - lower), upper + lower);
        const float cosine =
            std::clamp((upper * upper + span * span - lower * lower) / (2 * upper * span), -1.0F, 1.0F);
        const vec3 aside = glm::normalize(across_axis(bend, along));
        CHECK(place(1) == near(root, 1e-5));
        CHECK(place(2) == near(root + upper * (along * cosine + aside * std::sin(std::acos(cosine))), 1e-3));
        CHECK(place(3) == near(root + along * span, 1e-3));
        CHECK(frame_of(pose[3]).rotation * x_axis == near(pointing, 1e-4));
        if (glm::length(hinge()) > 0.01F) {
            CHECK(hinge_in(1) == near(hinges[0], 1e-3));
            CHECK(hinge_in(2) == near(hinges[1], 1e-3));
        }
    }
}

TEST_CASE("a straight limb reaches, even with no way to bend and nowhere to go") {
    const Skeleton skeleton{{{}, {"", 0, {-y_axis}}, {"", 1, {-y_axis}}}};
    for (const vec3 target : {-y_axis, y_axis, vec3{0}, x_axis}) {
        ModelPose pose = skeleton.to_model(skeleton.rest_pose());
        reach_with(skeleton, pose, {0, 1, 2}, target, target);
        CHECK(vec3{pose[2][3]} == near(target, 1e-5));
    }
}

TEST_CASE("a skin's bounds hold it in every pose, and a ray meets its surface") {
    const Rig rig = Rig::standing(mannequin(), 1.8F);
    const Pose place{{3, 1, -2}, rotation_from_degrees({10, 70, 0})};
    for (const Clip& clip : rig.model->clips) {
        const PosedSkin posed = rig.posed_skin(rig.to_model(rig.sample(&clip, 0.3F)), place, {});
        const Aabb box = roomy_bounds(posed).grown(1e-5F);
        CHECK(std::ranges::all_of(posed_points(posed), [&](vec3 point) {
            return encloses(box, {point, point});
        }));
    }
    const PosedSkin standing = rig.posed_skin(rig.to_model(rig.sample(nullptr, 0)), {x_axis}, {});
    CHECK(raycast(standing, {{1, 5, 0}, -y_axis}).value_or(0) == near(3.2, 0.005));
    CHECK(!raycast(standing, {{5, 0.5F, 0}, -x_axis}));  // Between its knees.
}

}  // namespace fulcrum::test
