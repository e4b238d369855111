#include "specimens.hpp"

#include <support/check.hpp>

namespace fulcrum::test {
namespace {

/// What sweep.hpp promises for a time of impact.
constexpr double impact_tolerance = 1e-5;

/// A rotation in floats is good to a few units in the last place, and so is all that it places.
double rounding(const Specimen& specimen) {
    return 4 * specimen.resolution;
}

void check_normal_is_unit_and_in_space(vec3 normal, Space space) {
    CHECK(glm::length(normal) == near(1, 2e-6));
    if (space == Space::two_d) {
        CHECK(normal.z == 0);
    }
}

/// Checks an answer for a capsule that starts clear of the solid.
void check_impact(const Specimen& specimen, const UprightCapsule& capsule, vec3 motion, float gap,
                  const std::optional<Impact>& impact) {
    const auto room_at = [&](double fraction) {
        return specimen.reference.gap(capsule, dvec3{motion} * fraction).distance - gap;
    };
    const double slack = rounding(specimen) + 2e-7 * glm::length(motion);
    if (!impact) {
        CHECK(room_at(least_at(room_at)) > -2 * impact_tolerance - slack);
        return;
    }
    CHECK(impact->fraction == near(0.5, 0.5));
    const double room = room_at(impact->fraction);
    CHECK(room > -slack);
    CHECK(room < impact_tolerance + slack);
    CHECK(room_at(impact->fraction * 0.99) > -slack);  // It is the way in, and not the way out.
    CHECK(impact->contact.distance == near(room + gap, slack));
    CHECK(specimen.reference.distance(impact->contact.point) < slack);
    CHECK(glm::dot(impact->contact.normal, motion) < 0);
    check_normal_is_unit_and_in_space(impact->contact.normal, specimen.space);
}

/// Moves a capsule along the reference's normal until it is `distance` from the solid, and gives that normal.
std::optional<vec3> settle(UprightCapsule& capsule, const Specimen& specimen, double distance) {
    const Reference::Gap gap = specimen.reference.gap(capsule);
    if (gap.between_cores < 0.05) {
        return std::nullopt;
    }
    capsule.feet = dvec3{capsule.feet} + gap.normal * (distance - gap.distance);
    if (specimen.space == Space::two_d) {
        capsule.feet.z = 0;
    }
    return vec3{gap.normal};
}

}  // namespace

TEST_CASE("distances, normals and nearest points agree with the reference") {
    int checked = 0;
    for_each_specimen(300, [&](const Specimen& specimen, Random& random) {
        const UprightCapsule capsule = random_capsule_near(specimen, 1.5F, random);
        const Reference::Gap expected = specimen.reference.gap(capsule);
        if (expected.between_cores < 0.01) {
            return;
        }
        ++checked;
        const Separation found = separation(capsule, specimen.solid, specimen.space);
        const double slack = rounding(specimen);
        CHECK(found.distance == near(expected.distance, slack));
        CHECK(found.normal == near(expected.normal, 1e-5 + slack / expected.between_cores));
        check_normal_is_unit_and_in_space(found.normal, specimen.space);

        CHECK(specimen.reference.distance(found.point) < slack);
        const vec3 on_spine = found.point + found.normal * (found.distance + capsule.radius);
        CHECK(on_spine == near(glm::clamp(on_spine, capsule.lower_centre(), capsule.upper_centre()), slack));
    });
    CHECK(checked > 8000);
}

TEST_CASE("the way out of an overlap parts them, and no shorter move does") {
    int spines_inside = 0;
    for_each_specimen(60, [&](const Specimen& specimen, Random& random) {
        const UprightCapsule capsule = random_capsule_near(specimen, random.chance(0.5F) ? 0 : 0.05F, random);
        spines_inside += specimen.reference.gap(capsule).between_cores < 1e-6 ? 1 : 0;

        const Separation found = separation(capsule, specimen.solid, specimen.space);
        const double slack = impact_tolerance + rounding(specimen);
        check_normal_is_unit_and_in_space(found.normal, specimen.space);
        CHECK(specimen.reference.gap(capsule, found.normal * -found.distance).distance == near(0, slack));
        CHECK(-found.distance < specimen.reference.depth(capsule, specimen.space) + 1e-4 + slack);
        CHECK(specimen.reference.distance(found.point) < slack);
    });
    CHECK(spines_inside > 1000);
}

TEST_CASE("a time of impact is never late, nor more than 0.01 mm early, for motions of up to 40 m") {
    int hits = 0;
    int misses = 0;
    for_each_specimen(60, [&](const Specimen& specimen, Random& random) {
        UprightCapsule capsule = random_capsule_near(specimen, 1, random);
        const vec3 direction = random_direction(random, specimen.space);
        const float run_up = random.chance(0.5F) ? random.between(1, 3) : random.between(3, 20);
        capsule.feet -= direction * run_up;
        const vec3 motion = direction * (run_up * random.between(0.5F, 2));
        const float gap = random.chance(0.5F) ? 0 : 0.01F;
        if (specimen.reference.gap(capsule).distance < gap + 0.01) {
            return;
        }
        const auto impact = time_of_impact(capsule, motion, specimen.solid, gap, specimen.space);
        ++(impact ? hits : misses);
        check_impact(specimen, capsule, motion, gap, impact);
    });
    CHECK(hits > 1000);
    CHECK(misses > 200);
}

TEST_CASE("a pass that grazes by a twentieth of a millimetre hits, and one that clears by as much misses") {
    constexpr float gap = 0.01F;
    int grazes = 0;
    for_each_specimen(60, [&](const Specimen& specimen, Random& random) {
        const bool should_hit = random.chance(0.5F);
        const double margin = 5e-5 + rounding(specimen);
        UprightCapsule capsule = random_capsule_near(specimen, 1.5F, random);
        const std::optional<vec3> normal = settle(capsule, specimen, gap + (should_hit ? -margin : margin));
        if (!normal) {
            return;
        }
        const vec3 side = specimen.space == Space::two_d ? z_axis : random_direction(random, specimen.space);
        vec3 motion = glm::normalize(glm::cross(*normal, side)) * 12.0F;
        motion.z = specimen.space == Space::two_d ? 0 : motion.z;
        capsule.feet -= motion / 2.0F;
        if (specimen.reference.gap(capsule).distance < gap + margin / 2) {
            return;  // It starts on the face that it would graze.
        }
        ++grazes;
        const auto impact = time_of_impact(capsule, motion, specimen.solid, gap, specimen.space);
        CHECK(impact.has_value() == should_hit);
        if (impact) {
            check_impact(specimen, capsule, motion, gap, impact);
        }
    });
    CHECK(grazes > 1200);
}

TEST_CASE("a capsule that starts within the gap hits at once if it moves nearer, and is otherwise free") {
    for_each_specimen(20, [](const Specimen& specimen, Random& random) {
        UprightCapsule capsule = random_capsule_near(specimen, 1.5F, random);
        const std::optional<vec3> normal = settle(capsule, specimen, random.between(-0.04F, 0.005F));
        const vec3 motion = random_direction(random, specimen.space);
        if (!normal || std::abs(glm::dot(*normal, motion)) < 0.02F) {
            return;
        }
        const auto impact = time_of_impact(capsule, motion, specimen.solid, 0.01F, specimen.space);
        CHECK(impact.has_value() == (glm::dot(*normal, motion) < 0));
        CHECK(impact.value_or(Impact{}).fraction == 0);
    });
}

}  // namespace fulcrum::test
