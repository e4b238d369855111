#include <fulcrum/rig/animator.hpp>
#include <fulcrum/rig/mannequin.hpp>
#include <fulcrum/rig/stride.hpp>
#include <support/check.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

constexpr float animation_step = 1.0F / 120;

Animator animator_for(const Model& model, float height = 1.8F) {
    const Rig rig = Rig::standing(std::make_shared<const Model>(model), height);
    return {rig, cast_clips(rig)};
}

vec3 bone_place(const Animator& animator, std::string_view bone, float blend = 1) {
    const Rig& rig = animator.rig();
    return vec3{rig.to_model(animator.pose(blend))[rig.skeleton().find(bone).value()][3]};
}

/// The speed over the ground of the ball of a foot while that is down, as a share of the figure's: the
/// median.
float skating(Animator animator, const Activity& activity) {
    animator.restart(activity);
    const float down = bone_place(animator_for(*mannequin()), "toe.L").y * animator.rig().scale + 0.004F;
    std::vector<float> slips;
    for (int step = 0; step < 600; ++step) {
        animator.advance(activity, animation_step);
        const vec3 before = bone_place(animator, "toe.L", 0);
        const vec3 after = bone_place(animator, "toe.L", 1);
        if (std::max(before.y, after.y) < down) {
            slips.push_back(std::abs((after.x - before.x) / animation_step / activity.speed + 1));
        }
    }
    REQUIRE(slips.size() > 60);
    std::ranges::sort(slips);
    return slips[slips.size() / 2];
}

Model mannequin_with(const std::vector<std::string>& clips) {
    Model model = *mannequin();
    std::erase_if(model.clips, [&](const Clip& clip) { return std::ranges::count(clips, clip.name) == 0; });
    return model;
}

Aabb extent_in(const Clip& clip, float time) {
    const Rig rig = Rig::as_made(mannequin(), 1);
    return bounds(rig.posed_skin(rig.to_model(rig.sample(&clip, time)), {}, {}));
}

}  // namespace

TEST_CASE("the mannequin is 1.8 m tall, and its clips keep it on the floor and under a crouch's ceiling") {
    const Model& model = *mannequin();
    CHECK(model.rest_bounds.low.y == near(0, 1e-5));
    CHECK(model.rest_bounds.high.y == near(1.8, 0.001));
    for (const char* name :
         {"idle", "walk", "run", "carry", "crouch", "crouch_walk", "get_up_back", "get_up_front"}) {
        const Clip& clip = *model.find_clip(name);
        Aabb all = extent_in(clip, 0);
        for (int step = 1; step <= 40; ++step) {
            all = merged(all, extent_in(clip, clip.duration * static_cast<float>(step) / 40));
        }
        CAPTURE(clip.name);
        CHECK(all.low.y == near(0, clip.name.starts_with("get_up") ? 0.04 : 0.015));
        CHECK(all.high.y < (clip.name.starts_with("crouch") ? 1.1F : 1.81F));
    }
}

TEST_CASE("the mannequin's cycles end as they begin") {
    const Rig rig = Rig::as_made(mannequin(), 1);
    for (const char* name :
         {"idle", "walk", "run", "fall", "carry", "crouch", "crouch_walk", "climb", "hang"}) {
        const Clip* clip = rig.model->find_clip(name);
        const ModelPose start = rig.to_model(rig.sample(clip, 0));
        const ModelPose end = rig.to_model(rig.sample(clip, clip->duration));
        for (BoneIndex bone = 0; bone < start.size(); ++bone) {
            CHECK(vec3{end[bone][3]} == near(vec3{start[bone][3]}, 1e-3));
        }
    }
}

TEST_CASE("a stride is measured from the feet, with or without root motion") {
    for (const char* name : {"walk", "run", "crouch_walk"}) {
        Clip clip = *mannequin()->find_clip(name);
        const float made = clip.stride.length;
        CHECK(measure_stride(*mannequin(), clip).length == near(made, 0.02 * made));

        Channel& hips = clip.channels.back();
        for (std::size_t key = 0; key < hips.times.size(); ++key) {
            hips.values[key].z += made * hips.times[key] / clip.duration;
        }
        CHECK(measure_stride(*mannequin(), clip).length == near(made, 0.02 * made));
    }
    CHECK(measure_stride(*mannequin(), *mannequin()->find_clip("idle")).length == 0);
}

TEST_CASE("feet do not skate, at any speed or size") {
    Model measured = *mannequin();
    measured.measure();
    for (const float speed : {0.4F, 1.4F, 2.5F, 3.5F, 6.0F, 9.0F}) {
        CAPTURE(speed);
        CHECK(skating(animator_for(*mannequin()), {.speed = speed}) < 0.1);
        CHECK(skating(animator_for(measured, 2.5F), {.speed = speed}) < 0.1);
    }
    CHECK(skating(animator_for(*mannequin()), {ClipRole::crouch, 3}) < 0.1);
}

TEST_CASE("clips cross-fade: no step jerks, and a step starts where the last one ended") {
    Animator animator = animator_for(*mannequin());
    for (const ClipRole role : {ClipRole::crouch, ClipRole::jump, ClipRole::fall, ClipRole::hang,
                                ClipRole::climb, ClipRole::idle}) {
        for (int step = 0; step < 120; ++step) {
            const vec3 hand = bone_place(animator, "hand.R");
            animator.advance({role, 1}, animation_step);
            CHECK(bone_place(animator, "hand.R", 0) == near(hand, 1e-4));
            CHECK(bone_place(animator, "hand.R", 1) == near(hand, 0.2));
        }
        CHECK(animator.weight(role) + animator.weight(ClipRole::walk) +
                  animator.weight(ClipRole::crouch_walk) >
              0.99F);
    }
}

TEST_CASE("carrying takes the arms and leaves the legs") {
    Animator free = animator_for(*mannequin());
    Animator laden = free;
    for (int step = 0; step < 100; ++step) {
        free.advance({.speed = 1}, animation_step);
        laden.advance({.speed = 1, .carrying = true}, animation_step);
    }
    CHECK(bone_place(laden, "foot.L") == bone_place(free, "foot.L"));
    CHECK(bone_place(laden, "hand.L").x > 0.35F);
    CHECK(bone_place(laden, "hand.R").x > 0.35F);
}

TEST_CASE("a performance plays once, whatever the activity") {
    Animator animator = animator_for(*mannequin());
    animator.perform(ClipRole::get_up_back);
    CHECK(bone_place(animator, "head").y < 0.3F);
    float time = 0;
    while (animator.is_performing() && time < 5) {
        animator.advance({.speed = 6}, animation_step);
        time += animation_step;
    }
    CHECK(time == near(mannequin()->find_clip("get_up_back")->duration, 0.02));
    CHECK(bone_place(animator, "head").y > 1.45F);
}

TEST_CASE("other clips stand in for those that a model lacks") {
    const auto cast = [](const std::vector<std::string>& clips, ClipRole role) {
        const Animator animator = animator_for(mannequin_with(clips));
        const Clip* clip = animator.clip(role).clip;
        return clip != nullptr ? clip->name : "none";
    };
    CHECK(cast({"idle", "walk"}, ClipRole::run) == "walk");
    CHECK(cast({"idle", "run"}, ClipRole::walk) == "run");
    CHECK(cast({"idle", "jump"}, ClipRole::hang) == "jump");
    CHECK(cast({"idle"}, ClipRole::fall) == "idle");
    CHECK(cast({"idle"}, ClipRole::carry) == "none");

    Animator still = animator_for(mannequin_with({}));
    const vec3 hand = bone_place(still, "hand.L");
    still.advance({.speed = 6, .carrying = true}, 0.1F);
    CHECK(bone_place(still, "hand.L") == near(hand, 1e-5));
}

}  // namespace fulcrum::test
