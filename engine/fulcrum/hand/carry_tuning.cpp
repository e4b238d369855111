#include <fulcrum/hand/carry_tuning.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

float CarryTuning::boost(float distance) const {
    constexpr float most_growth = 1e4F;
    const float growth = std::pow(exponential_base, std::max(distance - exponential_from, 0.0F));
    return std::min(growth, most_growth) * (distance > far_distance ? far_pull : 1);
}

}  // namespace fulcrum
