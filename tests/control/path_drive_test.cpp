#include <fulcrum/control/path_drive.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::test {
namespace {

/// The furthest that a mass, which does just as it is asked, is from a path between two times.
template <typename Path>
float worst_lag(const PathDrive::Tuning& tuning, const Path& path, float from, float to) {
    constexpr float dt = 1 / 60.0F;
    PathDrive drive;
    vec3 position = path(0);
    vec3 velocity{0};
    float worst = 0;
    for (int step = 0; static_cast<float>(step) * dt < to; ++step) {
        const float time = static_cast<float>(step) * dt;
        velocity =
            drive.seek(tuning, path(time) - position, velocity, (path(time + dt) - path(time)) / dt, dt);
        position += velocity * dt;
        worst = time >= from ? std::max(worst, glm::distance(position, path(time + dt))) : 0;
    }
    return worst;
}

TEST_CASE("a path drive follows a curve with no lag, where its spring alone would trail") {
    const auto circle = [](float time) { return vec3{std::cos(9 * time), std::sin(9 * time), 0}; };
    CHECK(worst_lag({Spring::from_frequency(3)}, circle, 0, 2) < 1e-4F);
    CHECK(worst_lag({Spring::from_frequency(3), 0}, circle, 1, 2) > 0.1F);
}

TEST_CASE("a path drive takes a jump in its path at its own speed") {
    const auto jump = [](float time) { return x_axis * (time > 0.21F ? 1.0F : 0.0F); };
    const PathDrive::Tuning tuning{Spring::from_frequency(8), 1, 2, 60};
    CHECK(worst_lag(tuning, jump, 0.45F, 0.46F) == near(0.5, 0.08));
    CHECK(worst_lag(tuning, jump, 1.2F, 2) < 0.001F);
}

}  // namespace
}  // namespace fulcrum::test
