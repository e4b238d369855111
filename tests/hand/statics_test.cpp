#include <fulcrum/base/random.hpp>
#include <fulcrum/hand/statics.hpp>
#include <support/check.hpp>

namespace fulcrum::test {

TEST_CASE("the ties of any structure, loops and all, leave every member in balance") {
    Random random{63};
    const auto any_vector = [&](float reach) {
        return vec3{random.between(-reach, reach), random.between(-reach, reach),
                    random.between(-reach, reach)};
    };
    const auto one_of = [&](std::size_t count) {
        return static_cast<std::size_t>(random.below(static_cast<int>(count)));
    };
    for (int trial = 0; trial < 50; ++trial) {
        const std::size_t count = 1 + one_of(12);
        std::vector<vec3> centres;
        std::vector<JointLoad> loads;
        std::vector<Statics::Tie> ties;
        for (std::size_t member = 0; member < count; ++member) {
            centres.push_back(any_vector(5));
            loads.push_back({any_vector(700), any_vector(700)});
            do {
                const bool is_grounded = member == 0 || random.chance(0.2F);
                ties.push_back(
                    {member, is_grounded ? std::nullopt : std::optional{one_of(member)}, any_vector(5)});
            } while (random.chance(0.3F));
        }

        const std::vector<JointLoad> exerted = Statics{centres, ties}.solve(loads);
        const auto exert = [&](std::size_t member, std::size_t tie, float sign) {
            const auto& [force, torque] = exerted[tie];
            loads[member].force += force * sign;
            loads[member].torque += (torque + glm::cross(ties[tie].point - centres[member], force)) * sign;
        };
        for (std::size_t tie = 0; tie < ties.size(); ++tie) {
            exert(ties[tie].member, tie, 1);
            if (const auto base = ties[tie].base) {
                exert(*base, tie, -1);
            }
        }
        for (const JointLoad& left : loads) {
            CHECK(left.force == near(vec3{0}, 0.01));
            CHECK(left.torque == near(vec3{0}, 0.05));
        }
    }
}

}  // namespace fulcrum::test
