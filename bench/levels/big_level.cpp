#include <bench/levels/big_level.hpp>
#include <fmt/core.h>

#include <cmath>

namespace fulcrum::bench {
namespace {

constexpr int pattern_length = 10;
constexpr int crate_place = 6;

std::string vector_text(Space space, double x, double y, double z) {
    return space == Space::two_d ? fmt::format("[{}, {}]", x, y) : fmt::format("[{}, {}, {}]", x, y, z);
}

std::string entity_text(Space space, int index, int side) {
    constexpr double spacing = 4;
    const int row = index / side;
    const double across = spacing * (index % side);
    const double along = spacing * row;
    const std::string at = vector_text(space, across, space == Space::two_d ? along : 0, along);
    switch (index % pattern_length) {
    case crate_place:
        return fmt::format("{{kind: crate, at: {}, size: {}, mass: 12}}", at,
                           vector_text(space, 0.8, 0.8, 0.8));
    case crate_place + 1:
        return fmt::format("{{kind: lever, at: {}, limits: [-30, 30]}}", at);
    case crate_place + 2:
        return fmt::format("{{kind: gate, at: {}, slide: {}, open: e{}.travel}}", at,
                           vector_text(space, 0, 2, 0), index - 1);
    case crate_place + 3:
        return fmt::format("{{kind: lamp, parent: e{}, at: {}}}", index - 1, vector_text(space, 0, 1, 0));
    default:
        return index == 0
                   ? fmt::format("{{kind: player, at: {}}}", at)
                   : fmt::format("{{kind: block, at: {}, size: {}}}", at, vector_text(space, 3, 0.5, 3));
    }
}

}  // namespace

std::string big_level_text(Space space, int entities) {
    const int side = static_cast<int>(std::ceil(std::sqrt(entities)));
    std::string text =
        fmt::format("fulcrum: 1\nspace: {}\n\nentities:\n", space == Space::two_d ? "2d" : "3d");
    for (int index = 0; index < entities; ++index) {
        text += fmt::format("  e{}: {}\n", index, entity_text(space, index, side));
    }
    return text;
}

std::string middle_crate(int entities) {
    return fmt::format("e{}", entities / 2 / pattern_length * pattern_length + crate_place);
}

}  // namespace fulcrum::bench
