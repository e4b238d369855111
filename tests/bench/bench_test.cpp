#include <support/check.hpp>

#include <bench/crowd/trial.hpp>
#include <bench/report.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum::bench {
namespace {

using test::near;

auto count_walls(const Scene& scene) {
    return std::ranges::count(scene.boxes, 3.0F, [](const Aabb& box) { return box.high.y; });
}

// The counts and the last spawn were worked out apart from this code, from the scenes' definitions.
TEST_CASE("the scenes are those that the published figures are for") {
    const Scene blocks = blocks_scene();
    CHECK(blocks.boxes.size() == 10'000);
    CHECK(count_walls(blocks) == 916);
    CHECK(blocks.boxes.front().low == vec3{-100, -1, -100});
    CHECK(blocks.boxes.back().high == vec3{100, 3, 100});

    const Itinerary last = draw_itineraries(blocks, 1000).back();
    const float angle = 2 * pi * 0.24417377F;
    CHECK(last.feet == near(vec3{11, 0.3, 1}, 1e-6));
    CHECK(vec3{last.headings.back(), 0} == near(vec3{std::cos(angle), std::sin(angle), 0}, 1e-6));

    const Scene strip = strip_scene();
    CHECK(strip.boxes.size() == 10'000);
    CHECK(count_walls(strip) == 218);

    const Scene terrain = terrain_scene();
    CHECK(terrain.triangles.size() == 2 * 256 * 256);
    CHECK(terrain.points[257 * 128 + 138] == near(vec3{10, 2 * std::sin(1) + 0.5 * std::sin(3.1), 0}, 1e-6));
}

TEST_CASE("a smaller crowd of ours does comparable work in every scene") {
    for (const auto make_scene : {blocks_scene, terrain_scene, strip_scene}) {
        const Scene scene = make_scene();
        const auto plans = draw_itineraries(scene, 120);  // One for each phase of the jumps.
        const Trial trial = run_trial(scene, plans, *make_fulcrum_crowd(scene, plans));
        CAPTURE(scene.usual_path);
        CHECK(trial.falls == 0);
        CHECK(trial.airborne_percent == near(31, 2));
        CHECK(trial.mean_path == near(scene.usual_path, 2));
    }
}

TEST_CASE("on open ground every side runs at 6 m/s, and is airborne for the usual share") {
    Scene scene{.boxes = {{{-70, -1, -70}, {70, 0, 70}}},
                .ground_height = [](vec3) { return 0.0F; },
                .draw_place = [](Random&) { return vec3{0}; }};
    auto make_peer = make_bullet_crowd;
    SUBCASE("in 3D") {}
    SUBCASE("in 2D") {
        scene.space = Space::two_d;
        make_peer = make_box2d_crowd;
    }
    const auto plans = draw_itineraries(scene, 17);
    for (const auto make : {make_fulcrum_crowd, make_peer}) {
        const Trial trial = run_trial(scene, plans, *make(scene, plans));
        CHECK(trial.falls == 0);
        CHECK(trial.airborne_percent == near(31, 2));
        CHECK(trial.mean_path == near(60, 0.1));
    }
}

TEST_CASE("a crowd with no floor is found not to be comparable") {
    Scene scene = strip_scene();
    scene.boxes.clear();
    const auto plans = draw_itineraries(scene, 2);
    const auto faults = faults_of(run_trial(scene, plans, *make_fulcrum_crowd(scene, plans)), scene);
    CHECK(faults == std::vector<std::string>{"2 fell through the ground",
                                             "100.0% of ticks were airborne, not within 2 of 31%",
                                             "the mean path was 60.0 m, not within 2 of 54 m"});
}

TEST_CASE("JSON has an object for each row, with quotes escaped and no infinity") {
    const Row row{.headline = {"settle", "s", 0.35, std::numeric_limits<double>::infinity()},
                  .peer_name = R"(a "spring")",
                  .details = {{"sag", "m", 0, 0.5}},
                  .faults = {"one", "two"}};
    CHECK(as_json({&row, 1}) == R"([
  {"name": "settle", "unit": "s", "fulcrum": 0.35, "peer": null, "peer_name": "a \"spring\"", )"
                                R"("faults": ["one", "two"], "peer_faults": [], "details": [
    {"name": "sag", "unit": "m", "fulcrum": 0, "peer": 0.5}]}
]
)");
}

}  // namespace
}  // namespace fulcrum::bench
