#include <fulcrum/rig/rest_figure.hpp>

#include <algorithm>

namespace fulcrum {

detail::RestFigure::RestFigure(const Model& model)
    : skeleton(model.skeleton), pose(skeleton.to_model(skeleton.rest_pose())), flesh(pose.size()),
      moves_skin(pose.size()), branches(pose.size()) {
    const std::vector<vec3> points = posed_points(model.posed_skin(pose));
    for (std::size_t index = 0; index < points.size(); ++index) {
        flesh[model.bindings[model.skin->vertices[index].joints[0]].bone].push_back(points[index]);
    }
    for (std::size_t joint = 0; joint < model.bindings.size(); ++joint) {
        std::optional<BoneIndex> bone = model.bindings[joint].bone;
        while (model.skin->joint_bounds[joint] && bone && !moves_skin[*bone]) {
            moves_skin[*bone] = true;
            bone = skeleton.bones[*bone].parent;
        }
    }
    for (BoneIndex bone = 0; bone < pose.size(); ++bone) {
        names.emplace_back(skeleton.bones[bone].name);
        if (const auto parent = skeleton.bones[bone].parent; parent && moves_skin[bone]) {
            branches[*parent].push_back(bone);
        }
    }
}

namespace {

using detail::RestFigure;
using LimbPair = std::array<Limb, 2>;

std::optional<BoneIndex> common_ancestor(const Skeleton& skeleton, BoneIndex a, BoneIndex b) {
    std::optional<BoneIndex> bone = a;
    while (bone && !skeleton.is_within(b, *bone)) {
        bone = skeleton.bones[*bone].parent;
    }
    return bone;
}

/// The first, and so the topmost, that has one of these words and moves skin.
std::optional<BoneIndex> named_bone(const RestFigure& figure, std::initializer_list<std::string_view> words,
                                    std::optional<std::size_t> side = std::nullopt) {
    for (BoneIndex bone = 0; bone < figure.names.size(); ++bone) {
        const NameWords& name = figure.names[bone];
        const bool on_side =
            !side || (side == left_side ? name.has_any({"l", "left"}) : name.has_any({"r", "right"}));
        if (figure.moves_skin[bone] && on_side && name.has_any(words) &&
            !name.has_any({"ik", "target", "pole"})) {
            return bone;
        }
    }
    return std::nullopt;
}

/// Of the bones between the trunk and a hand or foot, the two that make the longest and most even limb. That
/// passes over collar bones and twist bones.
std::optional<Limb> limb_ending_in(const RestFigure& figure, BoneIndex end, BoneIndex other_end) {
    constexpr std::size_t most_links = 12;
    std::vector<BoneIndex> chain;  // From the end upward.
    for (auto bone = figure.skeleton.bones[end].parent;
         bone && !figure.skeleton.is_within(other_end, *bone) && chain.size() < most_links;
         bone = figure.skeleton.bones[*bone].parent) {
        chain.push_back(*bone);
    }
    while (chain.size() > 2 &&
           figure.names[chain.back()].has_any({"shoulder", "clavicle", "collar", "pelvis", "hip"})) {
        chain.pop_back();
    }
    std::optional<Limb> best;
    float best_score = -unlimited;
    for (std::size_t lower = 0; lower < chain.size(); ++lower) {
        for (std::size_t upper = lower + 1; upper < chain.size(); ++upper) {
            const float below = glm::distance(figure.place(end), figure.place(chain[lower]));
            const float above = glm::distance(figure.place(chain[lower]), figure.place(chain[upper]));
            const float score = std::min(above, below) - 0.3F * std::abs(above - below);
            if (std::min(above, below) > 0 && score > best_score) {
                best_score = score;
                best = Limb{chain[upper], chain[lower], end};
            }
        }
    }
    return best;
}

std::optional<LimbPair> named_limbs(const RestFigure& figure, std::initializer_list<std::string_view> ends) {
    const auto left = named_bone(figure, ends, left_side);
    const auto right = named_bone(figure, ends, right_side);
    if (!left || !right) {
        return std::nullopt;
    }
    const auto left_limb = limb_ending_in(figure, *left, *right);
    const auto right_limb = limb_ending_in(figure, *right, *left);
    return left_limb && right_limb ? std::optional{LimbPair{*left_limb, *right_limb}} : std::nullopt;
}

/// The three bones in a row, from `top` to where the branch next forks, whose shorter link is longest.
std::optional<Limb> limb_starting_near(const RestFigure& figure, BoneIndex top) {
    std::vector<BoneIndex> chain{top};
    while (figure.branches[chain.back()].size() == 1) {
        chain.push_back(figure.branches[chain.back()].front());
    }
    std::optional<Limb> best;
    float longest = 0;
    for (std::size_t at = 0; at + 2 < chain.size(); ++at) {
        const vec3 middle = figure.place(chain[at + 1]);
        const float shorter = std::min(glm::distance(figure.place(chain[at]), middle),
                                       glm::distance(figure.place(chain[at + 2]), middle));
        if (shorter > longest) {
            longest = shorter;
            best = Limb{chain[at], chain[at + 1], chain[at + 2]};
        }
    }
    return best;
}

float span_of(const RestFigure& figure, const Limb& limb) {
    return glm::distance(figure.place(limb.upper), figure.place(limb.end));
}

/// Limbs that leave one bone as each other's mirror image, the longest first.
std::vector<LimbPair> mirrored_limbs(const RestFigure& figure) {
    std::vector<LimbPair> pairs;
    for (BoneIndex fork = 0; fork < figure.branches.size(); ++fork) {
        std::vector<Limb> limbs;
        for (const BoneIndex top : figure.branches[fork]) {
            if (const auto limb =
                    figure.branches[fork].size() > 1 ? limb_starting_near(figure, top) : std::nullopt) {
                limbs.push_back(*limb);
            }
        }
        for (const Limb& left : limbs) {
            const vec3 end = figure.place(left.end);
            const float aside = end.x - figure.place(fork).x;
            const float span = span_of(figure, left);
            const auto right = std::ranges::find_if(limbs, [&](const Limb& limb) {
                return glm::distance(figure.place(limb.end), end - x_axis * (2 * aside)) < 0.3F * aside;
            });
            if (aside > 0.05F * span && right != limbs.end()) {
                pairs.push_back({left, *right});
            }
        }
    }
    std::ranges::stable_sort(pairs, {}, [&](const LimbPair& pair) { return -span_of(figure, pair[0]); });
    return pairs;
}

/// Fills in the arms or legs that names did not show. Legs start lower, or further back, than arms.
void find_unnamed_limbs(const RestFigure& figure, std::optional<LimbPair>& arms,
                        std::optional<LimbPair>& legs) {
    std::vector<LimbPair> pairs = mirrored_limbs(figure);
    std::erase_if(pairs, [&](const LimbPair& pair) {
        const auto overlaps = [&](const std::optional<LimbPair>& known) {
            return known && std::ranges::any_of(*known, [&](const Limb& limb) {
                       return figure.skeleton.is_within(pair[0].end, limb.upper);
                   });
        };
        return overlaps(arms) || overlaps(legs);
    });
    pairs.resize(std::min<std::size_t>(pairs.size(), (arms ? 0 : 1) + (legs ? 0 : 1)));
    std::ranges::sort(pairs, {}, [&](const LimbPair& pair) {
        return figure.place(pair[0].upper).y + figure.place(pair[0].upper).z;
    });
    for (const LimbPair& pair : pairs) {
        (legs ? arms : legs) = pair;
    }
}

/// The bone with the most skin that is above the chest and in neither arm.
std::optional<BoneIndex> unnamed_head(const RestFigure& figure, BoneIndex chest, const LimbPair& arms) {
    std::optional<BoneIndex> head;
    for (BoneIndex bone = chest + 1; bone < figure.flesh.size(); ++bone) {
        const bool in_arm = std::ranges::any_of(arms, [&](const Limb& arm) {
            return figure.skeleton.is_within(bone, arm.upper) || figure.skeleton.is_within(arm.upper, bone);
        });
        const bool is_bigger = figure.flesh[bone].size() > (head ? figure.flesh[*head].size() : 0);
        if (!in_arm && is_bigger && figure.skeleton.is_within(bone, chest)) {
            head = bone;
        }
    }
    return head;
}

}  // namespace

Anatomy find_anatomy(const Model& model) {
    const RestFigure figure{model};
    std::optional<LimbPair> arms = named_limbs(figure, {"hand", "wrist"});
    std::optional<LimbPair> legs = named_limbs(figure, {"foot", "ankle"});
    find_unnamed_limbs(figure, arms, legs);

    Anatomy anatomy{.hips = named_bone(figure, {"hips", "hip", "pelvis"}),
                    .head = named_bone(figure, {"head"})};
    if (legs) {
        anatomy.legs = {(*legs)[left_side], (*legs)[right_side]};
        anatomy.hips = common_ancestor(model.skeleton, (*legs)[left_side].upper, (*legs)[right_side].upper);
    }
    if (arms) {
        for (const std::size_t side : {left_side, right_side}) {
            anatomy.arms[side] = detail::find_hand(figure, (*arms)[side], side);
        }
        anatomy.chest = common_ancestor(model.skeleton, (*arms)[left_side].upper, (*arms)[right_side].upper);
        if (anatomy.chest && !anatomy.head) {
            anatomy.head = unnamed_head(figure, *anatomy.chest, *arms);
        }
    }
    return anatomy;
}

}  // namespace fulcrum
