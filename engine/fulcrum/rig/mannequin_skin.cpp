// The mannequin's surface: a suited figure with a visor, in the colours of the built-in kinds.

#include <fulcrum/rig/mannequin_parts.hpp>
#include <fulcrum/rig/sculptor.hpp>

#include <cmath>

namespace fulcrum::detail {
namespace {

enum Paint : std::size_t { shell, accent, lining, trim, visor, light };

/// In linear colour.
std::vector<Finish> mannequin_paints() {
    return {{.color = {0.92F, 0.88F, 0.8F, 1}, .gloss = 0.25F},
            {.gloss = 0.3F, .tinted = true},
            {.color = {0.047F, 0.068F, 0.125F, 1}, .gloss = 0.1F},
            {.color = {1, 0.56F, 0.06F, 1}, .gloss = 0.2F},
            {.color = {0.012F, 0.016F, 0.04F, 1}, .gloss = 1},
            {.color = {0.62F, 0.96F, 1, 1}, .unlit = true}};
}

mat4 placed(vec3 at, vec3 angles = vec3{0}, vec3 scale = vec3{1}) {
    return to_matrix(Transform{at, rotation_from_degrees(angles), scale});
}

/// Of a unit sphere.
std::vector<Loft::Ring> ball_rings(int count, Paint paint) {
    std::vector<Loft::Ring> rings;
    for (int ring = 0; ring < count; ++ring) {
        const float angle = pi * (static_cast<float>(ring) + 0.4F) / (static_cast<float>(count) - 0.2F);
        rings.push_back({-std::cos(angle), vec2{std::sin(angle)}, 0, paint});
    }
    return rings;
}

class Tailor {
public:
    explicit Tailor(const Skeleton& skeleton)
        : skeleton_(skeleton), rest_(skeleton.to_model(skeleton.rest_pose())), sculptor_(mannequin_paints()) {
    }

    Skin dress() && {
        add_trunk();
        add_pack();
        add_head();
        for (const std::size_t side : {left_side, right_side}) {
            add_arm(side);
            add_hand(side);
            add_leg(side);
            add_boot(side);
        }
        return std::move(sculptor_).finish(rest_.size());
    }

private:
    BoneIndex bone(std::string_view name) const { return skeleton_.find(name).value(); }
    BoneIndex bone(std::string_view name, std::size_t side) const { return bone(sided_name(name, side)); }

    /// A frame whose y runs down a limb's bone, with x outward and z forward.
    mat4 down(BoneIndex limb, std::size_t side) const {
        return rest_[limb] * placed(vec3{0}, vec3{0}, {sign_of_side(side), -1, 1});
    }

    void add_trunk() {
        sculptor_.add(Loft{.bone = bone("hips"),
                           .joints = {{bone("spine"), 1.08F, 0.06F},
                                      {bone("chest"), 1.21F, 0.06F},
                                      {bone("neck"), 1.48F, 0.03F}},
                           .rings = {{0.835F, {0.03F, 0.04F}, 0, lining},
                                     {0.86F, {0.09F, 0.08F}, -0.004F, lining},
                                     {0.91F, {0.14F, 0.103F}, -0.008F, lining},
                                     {0.96F, {0.152F, 0.108F}, -0.006F, lining},
                                     {0.995F, {0.147F, 0.102F}, 0, trim},
                                     {1, {0.156F, 0.112F}, 0, trim},
                                     {1.035F, {0.148F, 0.108F}, 0, trim},
                                     {1.04F, {0.133F, 0.096F}, 0, lining},
                                     {1.09F, {0.122F, 0.09F}, 0.004F, lining},
                                     {1.135F, {0.126F, 0.093F}, 0.006F, accent},
                                     {1.14F, {0.136F, 0.103F}, 0.006F, accent},
                                     {1.2F, {0.153F, 0.115F}, 0.01F, accent},
                                     {1.27F, {0.171F, 0.125F}, 0.012F, accent},
                                     {1.34F, {0.18F, 0.122F}, 0.008F, accent},
                                     {1.4F, {0.174F, 0.104F}, 0, accent},
                                     {1.44F, {0.135F, 0.082F}, -0.004F, accent},
                                     {1.465F, {0.06F, 0.055F}, -0.004F, lining},
                                     {1.51F, {0.048F, 0.048F}, 0, lining},
                                     {1.57F, {0.048F, 0.048F}, 0, lining}},
                           .sides = 20,
                           .squareness = 2.4F});
        // The scarf.
        sculptor_.add(Loft{.frame = placed({0, 1.474F, 0.004F}, {12, 0, 0}),
                           .bone = bone("chest"),
                           .rings = {{-0.03F, {0.085F, 0.083F}, 0, trim},
                                     {-0.012F, {0.1F, 0.098F}, 0, trim},
                                     {0.012F, {0.094F, 0.092F}, 0, trim},
                                     {0.028F, {0.07F, 0.07F}, 0, trim}},
                           .sides = 16});
        const mat4 breast = placed({0, 1.29F, 0.04F}, vec3{0}, {0.17F, 0.19F, 0.1F});
        sculptor_.add(Plate{breast, bone("chest"), {0.6F, 0.36F}, 0.06F, shell, 3.5F, 3, 20});
        sculptor_.add(Plate{breast, bone("chest"), {0.13F, 0.115F}, 0.1F, trim, 2, 1, 12});
    }

    void add_pack() {
        sculptor_.add(Loft{.bone = bone("chest"),
                           .rings = {{1.165F, {0.07F, 0.025F}, -0.125F, lining},
                                     {1.18F, {0.098F, 0.046F}, -0.13F, lining},
                                     {1.21F, {0.108F, 0.054F}, -0.132F, shell},
                                     {1.31F, {0.116F, 0.058F}, -0.134F, trim},
                                     {1.335F, {0.116F, 0.058F}, -0.132F, shell},
                                     {1.39F, {0.108F, 0.053F}, -0.122F, shell},
                                     {1.415F, {0.08F, 0.03F}, -0.108F, shell}},
                           .sides = 16,
                           .squareness = 3.5F});
    }

    void add_head() {
        const BoneIndex head = bone("head");
        const mat4 helmet = placed({0, 1.657F, 0.012F}, vec3{0}, {0.13F, 0.138F, 0.142F});
        const auto facing = [&](vec3 angles) { return helmet * placed(vec3{0}, angles); };
        sculptor_.add(Loft{.frame = helmet, .bone = head, .rings = ball_rings(13, shell), .sides = 24});
        sculptor_.add(Plate{facing({5, 0, 0}), head, {1.08F, 0.47F}, 0.03F, visor, 3, 5, 28});
        // The crest runs from the brow to the nape.
        sculptor_.add(Plate{facing({-112, 0, 0}) * placed(vec3{0}, {0, 0, 90}),
                            head,
                            {1.35F, 0.21F},
                            0.036F,
                            accent,
                            4,
                            6,
                            20});
        for (const float sign : {-1.0F, 1.0F}) {
            sculptor_.add(Plate{facing({3, 21 * sign, 0}), head, {0.1F, 0.19F}, 0.045F, light, 2.6F, 1, 12});
            sculptor_.add(Loft{.frame = placed({0.112F * sign, 1.645F, -0.004F}, {0, 0, -90 * sign}),
                               .bone = head,
                               .rings = {{0, vec2{0.052F}, 0, accent},
                                         {0.026F, vec2{0.05F}, 0, accent},
                                         {0.034F, vec2{0.04F}, 0, accent},
                                         {0.035F, vec2{0.024F}, 0, lining}},
                               .sides = 14});
        }
    }

    void add_arm(std::size_t side) {
        const BoneIndex upper = bone("upper_arm", side);
        const BoneIndex lower = bone("forearm", side);
        // The sleeve follows the elbow's resting bend.
        sculptor_.add(Loft{.frame = down(upper, side),
                           .bone = upper,
                           .joints = {{lower, upper_arm_length, 0.045F}},
                           .rings = {{-0.066F, vec2{0.022F}, 0, shell},
                                     {-0.05F, vec2{0.05F}, 0, shell},
                                     {-0.02F, vec2{0.068F}, 0, shell},
                                     {0.02F, vec2{0.072F}, 0, shell},
                                     {0.075F, vec2{0.064F}, 0, shell},
                                     {0.082F, {0.05F, 0.053F}, 0, accent},
                                     {0.14F, {0.05F, 0.054F}, 0, accent},
                                     {0.215F, {0.045F, 0.047F}, 0, accent},
                                     {0.22F, vec2{0.039F}, 0, lining},
                                     {0.255F, vec2{0.039F}, 0, lining},
                                     {0.28F, vec2{0.041F}, 0, lining},
                                     {0.305F, vec2{0.038F}, 0.005F, lining},
                                     {0.34F, vec2{0.036F}, 0.012F, lining}}});
        sculptor_.add(Loft{.frame = down(lower, side),
                           .bone = lower,
                           .rings = {{0.035F, vec2{0.038F}, 0, shell},
                                     {0.045F, vec2{0.048F}, 0, shell},
                                     {0.1F, vec2{0.052F}, 0, shell},
                                     {0.205F, vec2{0.04F}, 0, accent},
                                     {0.21F, vec2{0.045F}, 0, accent},
                                     {0.24F, vec2{0.043F}, 0, accent},
                                     {0.246F, vec2{0.03F}, 0, lining}}});
    }

    void add_hand(std::size_t side) {
        const BoneIndex hand = bone("hand", side);
        sculptor_.add(Loft{.frame = down(hand, side),
                           .bone = hand,
                           .rings = {{-0.025F, {0.018F, 0.02F}, 0, lining},
                                     {0, {0.021F, 0.028F}, 0, lining},
                                     {0.035F, {0.021F, 0.043F}, 0, lining},
                                     {0.085F, {0.018F, 0.048F}, 0, lining},
                                     {0.104F, {0.011F, 0.044F}, 0, lining}},
                           .squareness = 3});
        const mat4 back =
            down(hand, side) * placed({0.004F, 0.058F, 0}, {0, 90, 0}, {0.052F, 0.052F, 0.018F});
        sculptor_.add(Plate{back, hand, {0.75F, 0.7F}, 0.2F, shell, 3, 2, 12});
        add_digit("thumb", side, 0.0145F);
        for (const std::string_view finger : finger_names) {
            add_digit(finger, side, 0.0118F);
        }
    }

    void add_digit(std::string_view name, std::size_t side, float radius) {
        const BoneIndex first = bone(std::string{name} + "1", side);
        const float second_at = -skeleton_.bones[first + 1].rest.translation.y;
        const float link = -skeleton_.bones[first + 2].rest.translation.y;
        const float third_at = second_at + link;
        sculptor_.add(Loft{.frame = down(first, side),
                           .bone = first,
                           .joints = {{first + 1, second_at, 0.008F}, {first + 2, third_at, 0.008F}},
                           .rings = {{-0.012F, vec2{radius * 0.7F}, 0, lining},
                                     {0, vec2{radius * 1.1F}, 0, lining},
                                     {second_at - 0.008F, vec2{radius}, 0, lining},
                                     {second_at, vec2{radius * 1.08F}, 0, lining},
                                     {second_at + 0.008F, vec2{radius}, 0, lining},
                                     {third_at, vec2{radius}, 0, shell},
                                     {third_at + link * 0.65F, vec2{radius * 0.9F}, 0, shell},
                                     {third_at + link * 0.93F, vec2{radius * 0.45F}, 0, shell}},
                           .sides = 6});
    }

    void add_leg(std::size_t side) {
        const BoneIndex thigh = bone("thigh", side);
        const BoneIndex shin = bone("shin", side);
        sculptor_.add(Loft{
            .frame = down(thigh, side),
            .bone = thigh,
            .joints = {{shin, 0.42F, 0.06F}, {bone("foot", side), 0.82F, 0.03F}},
            .rings = {{-0.065F, vec2{0.03F}, 0, lining},          {-0.035F, {0.062F, 0.07F}, 0, lining},
                      {0.02F, {0.076F, 0.086F}, 0, lining},       {0.06F, {0.078F, 0.088F}, 0.002F, shell},
                      {0.066F, {0.085F, 0.095F}, 0.002F, shell},  {0.17F, {0.082F, 0.093F}, 0.008F, shell},
                      {0.28F, {0.07F, 0.077F}, 0.012F, shell},    {0.345F, {0.063F, 0.067F}, 0.013F, shell},
                      {0.352F, {0.053F, 0.056F}, 0.013F, lining}, {0.39F, {0.053F, 0.056F}, 0.015F, lining},
                      {0.42F, {0.054F, 0.058F}, 0.015F, lining},  {0.45F, {0.052F, 0.055F}, 0.013F, lining},
                      {0.485F, {0.051F, 0.054F}, 0.01F, shell},   {0.492F, {0.06F, 0.064F}, 0.008F, shell},
                      {0.56F, {0.064F, 0.072F}, 0, shell},        {0.655F, {0.054F, 0.059F}, 0, accent},
                      {0.66F, {0.062F, 0.067F}, 0, accent},       {0.69F, {0.06F, 0.064F}, 0, accent},
                      {0.78F, {0.049F, 0.054F}, 0, accent},       {0.85F, {0.048F, 0.056F}, 0, accent}},
            .sides = 14});
        sculptor_.add(
            Loft{.frame = down(shin, side) * placed({0, 0.012F, 0.036F}, vec3{0}, {0.048F, 0.06F, 0.034F}),
                 .bone = shin,
                 .rings = ball_rings(6, accent),
                 .sides = 10});
    }

    /// Lofted from the heel to the toe, so a ring's z is its depth under the ankle.
    void add_boot(std::size_t side) {
        const BoneIndex foot = bone("foot", side);
        const auto slice = [](float ahead, float half_width, float bottom, float top, Paint paint) {
            return Loft::Ring{
                ahead, {half_width, (top - bottom) / 2}, ankle_height - (top + bottom) / 2, paint};
        };
        Loft boot{
            .frame = rest_[foot] * placed(vec3{0}, {90, 0, 0}),
            .bone = foot,
            .joints = {{bone("toe", side), ankle_to_ball.z, 0.025F}},
            .rings = {slice(-0.074F, 0.026F, 0.02F, 0.07F, accent),
                      slice(-0.058F, 0.046F, 0.012F, 0.105F, accent), slice(0, 0.053F, 0.01F, 0.125F, accent),
                      slice(0.06F, 0.056F, 0.01F, 0.112F, accent), slice(0.1F, 0.059F, 0.01F, 0.09F, accent),
                      slice(0.125F, 0.06F, 0.01F, 0.083F, shell), slice(0.17F, 0.055F, 0.01F, 0.074F, shell),
                      slice(0.2F, 0.036F, 0.016F, 0.054F, shell)},
            .squareness = 2.8F};
        sculptor_.add(boot);
        boot.rings = {slice(-0.08F, 0.028F, 0.004F, 0.028F, lining), slice(-0.06F, 0.052F, 0, 0.03F, lining),
                      slice(0.02F, 0.056F, 0, 0.028F, lining),       slice(0.1F, 0.063F, 0, 0.025F, lining),
                      slice(0.15F, 0.063F, 0, 0.025F, lining),       slice(0.185F, 0.054F, 0, 0.025F, lining),
                      slice(0.208F, 0.032F, 0.005F, 0.026F, lining)};
        boot.squareness = 5;
        sculptor_.add(boot);
    }

    const Skeleton& skeleton_;
    ModelPose rest_;
    Sculptor sculptor_;
};

}  // namespace

Skin mannequin_skin(const Skeleton& skeleton) {
    return Tailor{skeleton}.dress();
}

}  // namespace fulcrum::detail
