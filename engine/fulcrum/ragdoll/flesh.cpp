#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/convex.hpp>
#include <fulcrum/ragdoll/flesh.hpp>
#include <fulcrum/rig/clip_roles.hpp>
#include <fulcrum/rig/name_words.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace fulcrum {
namespace {

constexpr std::size_t most_bones = 24;

/// Shares of the figure's size: the least extent of a bone's skin, and the least span between two joints.
constexpr float least_extent = 0.1F;
constexpr float least_span = 0.06F;

float extent_of(std::span<const vec3> points) {
    if (points.empty()) {
        return 0;
    }
    Aabb box{points.front(), points.front()};
    for (const vec3 point : points) {
        box = merged(box, {point, point});
    }
    return std::max({box.size().x, box.size().y, box.size().z});
}

std::vector<Limb> limbs_of(const Anatomy& anatomy) {
    std::vector<Limb> limbs;
    for (const std::size_t side : {left_side, right_side}) {
        if (anatomy.arms[side]) {
            limbs.push_back(anatomy.arms[side]->limb);
        }
        if (anatomy.legs[side]) {
            limbs.push_back(*anatomy.legs[side]);
        }
    }
    return limbs;
}

bool is_named_as_helper(const std::string& name) {
    return NameWords{name}.has_any({"ik", "pole", "target", "control", "ctrl", "mch", "twist", "roll",
                                    "helper", "socket", "slot", "finger", "thumb", "eye", "jaw", "hair",
                                    "cape"});
}

/// The joint that a point of a triangle follows most. `shares` are those of its corners.
std::uint16_t main_joint(const std::array<const SkinVertex*, 3>& corners, vec3 shares) {
    const auto weight_of = [&](std::uint16_t joint) {
        float weight = 0;
        for (int corner = 0; corner < 3; ++corner) {
            for (int slot = 0; slot < 4; ++slot) {
                const SkinVertex& vertex = *corners.at(corner);
                weight += vertex.joints.at(slot) == joint ? vertex.weights[slot] * shares[corner] : 0;
            }
        }
        return weight;
    };
    const std::array leaders{corners[0]->joints[0], corners[1]->joints[0], corners[2]->joints[0]};
    return *std::ranges::max_element(leaders, {}, weight_of);
}

/// For each bone, the points that follow it most: the vertices, and more spread evenly over the triangles,
/// since a coarse model may have no vertex along a whole limb.
std::vector<std::vector<vec3>> skin_by_bone(const Model& model, const ModelPose& pose) {
    constexpr double spread_points = 8000;
    const Skin& skin = *model.skin;
    const std::vector<vec3> points = posed_points(model.posed_skin(pose));
    std::vector<std::vector<vec3>> own(pose.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        own[model.bindings[skin.vertices[index].joints[0]].bone].push_back(points[index]);
    }

    const auto corners_from = [&](std::size_t first) {
        return mat3{points[skin.indices[first]], points[skin.indices[first + 1]],
                    points[skin.indices[first + 2]]};
    };
    const auto area_of = [](const mat3& at) {
        return glm::length(Triangle{at[0], at[1], at[2]}.doubled_area());
    };
    double total = 0;
    for (std::size_t first = 0; first < skin.indices.size(); first += 3) {
        total += area_of(corners_from(first));
    }
    Random random{1};
    double owed = 0;
    for (std::size_t first = 0; total > 0 && first < skin.indices.size(); first += 3) {
        const mat3 corners = corners_from(first);
        const std::array vertices{&skin.vertices[skin.indices[first]],
                                  &skin.vertices[skin.indices[first + 1]],
                                  &skin.vertices[skin.indices[first + 2]]};
        owed += spread_points * area_of(corners) / total;
        while (owed >= 1) {
            const float out = std::sqrt(random.unit());
            const float across = random.unit();
            const vec3 shares{1 - out, out * (1 - across), out * across};
            own[model.bindings[main_joint(vertices, shares)].bone].push_back(corners * shares);
            --owed;
        }
    }
    return own;
}

class FleshChooser {
public:
    FleshChooser(const Rig& rig, const ModelPose& stance)
        : skeleton_(rig.skeleton()), anatomy_(rig.anatomy()), limbs_(limbs_of(anatomy_)), stance_(stance),
          size_(size_of(rig, stance)), own_(skin_by_bone(*rig.model, stance)), animated_(stance.size()) {
        for (const Clip& clip : rig.model->clips) {
            for (const Channel& channel : clip.channels) {
                animated_[channel.bone] = true;
            }
        }
    }

    /// A larger `coarseness` keeps fewer bones.
    std::vector<Flesh> choose(float coarseness) const {
        std::vector<Flesh> chosen;
        std::vector<std::optional<std::size_t>> owner(own_.size());
        for (BoneIndex bone = 0; bone < own_.size(); ++bone) {
            const std::optional<BoneIndex> parent = skeleton_.bones[bone].parent;
            owner[bone] = parent ? owner[*parent] : std::nullopt;
            const float span = owner[bone] ? span_between(bone, chosen[*owner[bone]].bone) : unlimited;
            if (is_landmark(bone) ||
                (span >= least_span * size_ * coarseness && is_bulky(bone, coarseness))) {
                owner[bone] = chosen.size();
                chosen.push_back({bone});
            }
            if (owner[bone] && !is_held(bone)) {
                std::vector<vec3>& points = chosen[*owner[bone]].points;
                points.insert(points.end(), own_[bone].begin(), own_[bone].end());
            }
        }
        std::erase_if(chosen, [](const Flesh& flesh) { return flesh.points.empty(); });
        if (chosen.empty()) {
            const auto most = std::ranges::max_element(own_, {}, &std::vector<vec3>::size);
            chosen.push_back({static_cast<BoneIndex>(most - own_.begin()), *most});
        }
        return chosen;
    }

private:
    float span_between(BoneIndex a, BoneIndex b) const {
        return glm::distance(vec3{stance_[a][3]}, vec3{stance_[b][3]});
    }

    bool is_landmark(BoneIndex bone) const {
        const auto has_it = [bone](const Limb& limb) {
            return bone == limb.upper || bone == limb.lower || bone == limb.end;
        };
        return bone == anatomy_.hips || bone == anatomy_.chest || bone == anatomy_.head ||
               std::ranges::any_of(limbs_, has_it);
    }

    /// A leaf that no clip moves, where clips move its parent: a helmet or a sword.
    bool is_accessory(BoneIndex bone) const {
        const std::optional<BoneIndex> parent = skeleton_.bones[bone].parent;
        return parent && animated_[*parent] && !animated_[bone] && skeleton_.children(bone).empty();
    }

    bool is_held(BoneIndex bone) const {
        const auto holds = [&](const std::optional<Arm>& arm) {
            return arm && bone != arm->limb.end && skeleton_.is_within(bone, arm->limb.end);
        };
        return extent_of(own_[bone]) > 1.5F * least_extent * size_ &&
               std::ranges::any_of(anatomy_.arms, holds);
    }

    /// In a limb, a shoulder or the head, whose landmarks are bones enough.
    bool is_detail(BoneIndex bone) const {
        const auto in_limb = [&](const Limb& limb) {
            const bool is_shoulder = skeleton_.bones[limb.upper].parent == bone &&
                                     skeleton_.bones[bone].parent == anatomy_.chest && anatomy_.chest;
            return is_shoulder || skeleton_.is_within(bone, limb.upper);
        };
        if (anatomy_.head) {
            const bool is_short_neck = skeleton_.bones[*anatomy_.head].parent == bone &&
                                       span_between(bone, *anatomy_.head) < least_extent * size_;
            if (is_short_neck || skeleton_.is_within(bone, *anatomy_.head)) {
                return true;
            }
        }
        return std::ranges::any_of(limbs_, in_limb);
    }

    bool is_bulky(BoneIndex bone, float coarseness) const {
        return extent_of(own_[bone]) >= least_extent * size_ * coarseness && !is_detail(bone) &&
               !is_accessory(bone) && !is_named_as_helper(skeleton_.bones[bone].name);
    }

    const Skeleton& skeleton_;
    const Anatomy& anatomy_;
    std::vector<Limb> limbs_;
    const ModelPose& stance_;
    float size_;
    std::vector<std::vector<vec3>> own_;
    std::vector<bool> animated_;
};

}  // namespace

LocalPose stance_of(const Rig& rig) {
    constexpr float most_raised = radians(55);
    constexpr float at_ease = radians(15);
    ModelPose pose = rig.to_model(rig.sample(match_clip(*rig.model, ClipRole::idle), 0));
    for (const std::optional<Arm>& arm : rig.anatomy().arms) {
        if (!arm) {
            continue;
        }
        const vec3 along = direction_or(vec3{pose[arm->limb.lower][3] - pose[arm->limb.upper][3]}, -y_axis);
        if (const float raised = std::atan2(std::abs(along.z), -along.y);
            raised > most_raised && std::abs(along.z) > std::abs(along.x)) {
            const float lowering = std::copysign(raised - at_ease, along.z);
            rig.skeleton().turn(pose, arm->limb.upper, glm::angleAxis(lowering, x_axis));
        }
    }
    return rig.to_local(pose);
}

float size_of(const Rig& rig, const ModelPose& pose) {
    constexpr float least_size = 0.01F;
    return std::max(extent_of(posed_points(rig.model->posed_skin(pose))), least_size);
}

std::vector<Flesh> choose_flesh(const Rig& rig, const ModelPose& stance) {
    const FleshChooser chooser{rig, stance};
    float coarseness = 1;
    std::vector<Flesh> chosen = chooser.choose(coarseness);
    while (chosen.size() > most_bones) {
        coarseness *= 1.25F;
        chosen = chooser.choose(coarseness);
    }
    return chosen;
}

}  // namespace fulcrum
