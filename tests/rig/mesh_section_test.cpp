#include "gltf_draft.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/mesh_section.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

using Pieces = std::vector<std::vector<vec2>>;

Pieces section_of(const BoxSoup& soup) {
    return mesh_section(soup.points, soup.triangles);
}

long pieces_over(const Pieces& pieces, vec2 point) {
    return std::ranges::count_if(pieces, [point](const std::vector<vec2>& piece) {
        vec2 last = piece.back();
        return std::ranges::all_of(piece, [&](vec2 corner) {
            const vec2 edge = corner - std::exchange(last, corner);
            return edge.x * (point.y - corner.y) - edge.y * (point.x - corner.x) > 0;
        });
    });
}

}  // namespace

TEST_CASE("a box's section is one rectangle, also where a face lies in the plane") {
    for (const float back : {-0.5F, 0.0F, -1.0F}) {
        const Pieces pieces = section_of(BoxSoup{}.add({{0, 0, back}, {3, 2, back + 1}}));
        REQUIRE(pieces.size() == 1);
        CHECK(pieces[0].size() == 4);
        CHECK(pieces_over(pieces, {2.99F, 1.99F}) == 1);
    }
    CHECK(section_of(BoxSoup{}.add({{0, 0, 1}, {3, 2, 2}})).empty());
}

TEST_CASE("ground with no underside is filled") {
    BoxSoup sheet = BoxSoup{}.add({{0, 0, -1}, {3, 2, 1}});
    sheet.triangles = {sheet.triangles[6], sheet.triangles[7]};
    CHECK(pieces_over(section_of(sheet), {1, 1.97F}) == 1);
    CHECK(pieces_over(section_of(sheet), {1, 1.9F}) == 0);

    BoxSoup hollow = BoxSoup{}.add({{0, 0, -1}, {3, 2, 1}});
    hollow.triangles.erase(hollow.triangles.begin() + 4, hollow.triangles.begin() + 6);
    CHECK(pieces_over(section_of(hollow), {1, 0.1F}) == 1);
    CHECK(pieces_over(section_of(hollow), {1, -0.1F}) == 0);
}

TEST_CASE("the section of overlapping boxes covers what they do, once") {
    Random random{4};
    const auto some = [&](float low, float high) {
        return vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
    };
    for (int trial = 0; trial < 100; ++trial) {
        BoxSoup soup;
        std::vector<std::pair<Pose, vec3>> boxes;
        for (int count = 0; count < 6; ++count) {
            // Every other trial is on a grid, where faces coincide.
            const bool square = trial % 2 == 0;
            const vec3 half = square ? glm::ceil(some(0, 2)) : some(0.2F, 2);
            const Pose pose{glm::round(some(-3, 3)) * vec3{1, 1, 0.2F},
                            square ? no_rotation : rotation_from_vector(some(-2, 2))};
            soup.add({pose.position - half, pose.position + half}, pose.rotation);
            boxes.emplace_back(pose, half);
        }
        const Pieces pieces = section_of(soup);
        for (int probe = 0; probe < 200; ++probe) {
            const vec2 point{some(-5, 5)};
            float depth = -unlimited;
            for (const auto& [pose, half] : boxes) {
                const vec3 within = half - glm::abs(pose.to_local({point, 0}));
                depth = std::max(depth, std::min({within.x, within.y, within.z}));
            }
            CAPTURE(trial);
            CHECK((std::abs(depth) < 0.005F || pieces_over(pieces, point) == (depth > 0 ? 1 : 0)));
        }
    }
}

}  // namespace fulcrum::test
