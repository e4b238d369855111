#include <bench/stacks/stacks.hpp>

namespace fulcrum::bench {

std::vector<vec3> stacked::places(Space space) {
    constexpr int height = 5;
    constexpr float spacing = 2;
    constexpr float drop = 0.01F;
    const int row_length = space == Space::two_d ? count / height : 20;
    std::vector<vec3> centres;
    for (int index = 0; index < count; ++index) {
        const int stack = index / height;
        const vec3 cell{stack % row_length - row_length / 2, index % height, stack / row_length};
        centres.push_back(cell * vec3{spacing, size + drop, spacing} + y_axis * (size / 2 + drop));
    }
    return centres;
}

}  // namespace fulcrum::bench
