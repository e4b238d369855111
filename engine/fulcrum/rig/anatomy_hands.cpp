#include <fulcrum/rig/rest_figure.hpp>

#include <algorithm>

namespace fulcrum::detail {
namespace {

/// The bones of one finger, from the palm outward.
using Digit = std::vector<BoneIndex>;

Digit digit_from(const RestFigure& figure, BoneIndex first) {
    constexpr std::size_t most_knuckles = 3;
    Digit digit{first};
    while (figure.branches[digit.back()].size() == 1) {
        digit.push_back(figure.branches[digit.back()].front());
    }
    // Any more are in the palm.
    digit.erase(digit.begin(),
                digit.end() - static_cast<std::ptrdiff_t>(std::min(digit.size(), most_knuckles)));
    return digit;
}

std::vector<Digit> digits_of(const RestFigure& figure, BoneIndex hand) {
    const auto is_named = [&](BoneIndex bone) {
        return figure.names[bone].has_any(
            {"thumb", "index", "middle", "ring", "little", "pinky", "finger", "fingers"});
    };
    std::vector<Digit> digits;
    for (BoneIndex bone = hand + 1; bone < figure.names.size(); ++bone) {
        if (figure.moves_skin[bone] && figure.skeleton.is_within(bone, hand) && is_named(bone) &&
            !is_named(*figure.skeleton.bones[bone].parent)) {
            digits.push_back(digit_from(figure, bone));
        }
    }
    // Without names, only several jointed branches are sure not to be things that the hand holds.
    if (digits.empty() && figure.branches[hand].size() >= 3) {
        for (const BoneIndex first : figure.branches[hand]) {
            if (Digit digit = digit_from(figure, first); digit.size() >= 2) {
                digits.push_back(std::move(digit));
            }
        }
    }
    return digits;
}

/// Takes the thumb from among the digits: the one so named, or else the one that starts well short of the
/// rest.
Digit take_thumb(const RestFigure& figure, BoneIndex hand, std::vector<Digit>& digits) {
    const auto reach = [&](const Digit& digit) {
        return glm::distance(figure.place(digit[0]), figure.place(hand));
    };
    auto thumb =
        std::ranges::find_if(digits, [&](const Digit& digit) { return figure.names[digit[0]].has("thumb"); });
    if (thumb == digits.end() && !digits.empty()) {
        const auto [nearest, farthest] = std::ranges::minmax_element(digits, {}, reach);
        thumb = reach(*nearest) < 0.7F * reach(*farthest) ? nearest : digits.end();
    }
    Digit taken;
    if (thumb != digits.end()) {
        taken = std::move(*thumb);
        digits.erase(thumb);
    }
    return taken;
}

/// In the model's frame. With no thumb to go by, the hand is taken to rest with its thumb forward.
quat palm_rotation(const RestFigure& figure, const Limb& limb, const std::vector<Digit>& fingers,
                   const Digit& thumb, std::size_t side) {
    const vec3 wrist = figure.place(limb.end);
    vec3 outward{0};
    for (const Digit& finger : fingers) {
        outward += figure.place(finger[0]) - wrist;
    }
    const vec3 x = direction_or(outward, glm::normalize(wrist - figure.place(limb.lower)));
    vec3 thumbward = glm::normalize(across_axis(std::abs(x.z) < 0.9F ? z_axis : y_axis, x));
    if (!thumb.empty()) {
        thumbward = direction_or(across_axis(figure.place(thumb.back()) - wrist, x), thumbward);
    }
    if (fingers.size() > 1) {
        const auto [last, first] = std::ranges::minmax_element(
            fingers, {}, [&](const Digit& finger) { return glm::dot(figure.place(finger[0]), thumbward); });
        const vec3 knuckles = figure.place(first->front()) - figure.place(last->front());
        thumbward = direction_or(across_axis(knuckles, x), thumbward);
    }
    const vec3 z = side == left_side ? thumbward : -thumbward;
    return glm::quat_cast(mat3{x, glm::cross(z, x), z});
}

/// The middle of the underside of the hand's skin.
vec3 palm_point(const RestFigure& figure, BoneIndex hand, quat rotation) {
    const Pose wrist{figure.place(hand), rotation};
    std::optional<Aabb> box;
    const auto take_in = [&](BoneIndex bone) {
        for (const vec3 point : figure.flesh[bone]) {
            const vec3 local = wrist.to_local(point);
            box = merged(box.value_or(Aabb{local, local}), {local, local});
        }
    };
    take_in(hand);
    for (const BoneIndex child : figure.branches[hand]) {
        const NameWords& name = figure.names[child];
        if (name.has("palm") || (figure.names[hand].has("wrist") && name.has("hand"))) {
            take_in(child);
        }
    }
    const Aabb found = box.value_or(Aabb{});
    return wrist.to_world({glm::mix(found.low.x, found.high.x, 0.65F), found.low.y, found.centre().z});
}

/// `closing` is the way that the digit's tip starts to move.
std::vector<Knuckle> knuckles_of(const RestFigure& figure, const Digit& digit, vec3 outward, vec3 closing) {
    std::vector<Knuckle> knuckles;
    vec3 along = outward;
    for (std::size_t index = 0; index < digit.size(); ++index) {
        const Pose frame = frame_of(figure.pose[digit[index]]);
        float length = 0;
        if (index + 1 < digit.size()) {
            const vec3 to_next = figure.place(digit[index + 1]) - frame.position;
            along = direction_or(to_next, along);
            length = glm::length(to_next);
        } else {
            for (const vec3 point : figure.flesh[digit[index]]) {
                length = std::max(length, glm::dot(point - frame.position, along));
            }
        }
        const quat to_bone = glm::conjugate(frame.rotation);
        knuckles.push_back({digit[index], to_bone * direction_or(glm::cross(along, closing), z_axis),
                            to_bone * along, length});
    }
    return knuckles;
}

}  // namespace

Arm find_hand(const RestFigure& figure, const Limb& limb, std::size_t side) {
    std::vector<Digit> fingers = digits_of(figure, limb.end);
    const Digit thumb = take_thumb(figure, limb.end, fingers);
    const quat rotation = palm_rotation(figure, limb, fingers, thumb, side);
    const Pose palm{palm_point(figure, limb.end, rotation), rotation};

    Arm arm{.limb = limb, .palm = inverse(frame_of(figure.pose[limb.end])) * palm};
    for (const Digit& finger : fingers) {
        arm.fingers.push_back(knuckles_of(figure, finger, rotation * x_axis, rotation * -y_axis));
    }
    // A thumb closes across the palm as well as away from it.
    const vec3 inward = side == left_side ? -z_axis : z_axis;
    arm.thumb = knuckles_of(figure, thumb, rotation * x_axis, rotation * (inward - 0.6F * y_axis));
    return arm;
}

}  // namespace fulcrum::detail
