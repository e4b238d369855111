#include <fulcrum/level/prefab.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

namespace fulcrum {
namespace {

/// A mark at its origin. Its members are entities, and draw themselves.
Figure prefab_figure(const Fields& /*fields*/) {
    Figure made;
    sketch::ball(made.guides, vec3{0}, 0.1F, {palette::guide, Pattern::glow});
    return made;
}

}  // namespace

Kind kinds::prefab() {
    return {prefab_table(), prefab_figure};
}

}  // namespace fulcrum
