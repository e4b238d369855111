// The figures that the benchmarks show, at several rates.

#include <fulcrum/rig/mannequin.hpp>

#include <bench/falls/trials.hpp>
#include <stage/stage.hpp>

namespace fulcrum::test {
namespace {

Space space_of(const Stage& stage) {
    return stage.flat() ? Space::two_d : Space::three_d;
}

int rate_of(const Stage& stage) {
    return static_cast<int>(std::lround(1 / stage.dt()));
}

TEST_CASE("at full strength a figure keeps within 2 degrees of a run") {
    in_both_spaces(
        [](Stage& stage) {
            const Rig rig = Rig::standing(mannequin(), 1.8F);
            CHECK(bench::measure_tracking(space_of(stage), rate_of(stage), rig, rig.model->find_clip("run")) <
                  2);
        },
        {30, 60, 120});
}

TEST_CASE("in a fall down stairs the joints hold, and the figure is asleep within 5 s") {
    in_both_spaces(
        [](Stage& stage) {
            const Rig rig = Rig::standing(mannequin(), 1.8F);
            for (std::uint32_t seed = 1; seed <= 5; ++seed) {
                CAPTURE(seed);
                const bench::FallOutcome fall = bench::measure_fall(space_of(stage), rate_of(stage), rig,
                                                                    rig.model->find_clip("run"), seed);
                CHECK(fall.drop > 0.5);
                CHECK(fall.widest_gap < 0.02);
                CHECK(fall.greatest_excess < 5);
                CHECK(fall.time_to_sleep < 5);
            }
        },
        {30, 60, 120});
}

}  // namespace
}  // namespace fulcrum::test
