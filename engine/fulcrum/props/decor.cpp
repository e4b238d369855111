#include <fulcrum/props/decor_look.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/handles.hpp>
#include <fulcrum/sim/prop.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

std::vector<DecorLook> decor_looks() {
    std::vector<DecorLook> looks{natural_decor().begin(), natural_decor().end()};
    looks.insert(looks.end(), built_decor().begin(), built_decor().end());
    return looks;
}

/// Where one of `count` stands, from -1 to 1 along each axis. Each has a stretch to itself, so they do not
/// clump.
vec3 place_in_layout(std::string_view layout, int index, int count, Random& random) {
    if (count == 1) {
        return vec3{0};
    }
    if (layout == "row") {
        return vec3{2 * static_cast<float>(index) / static_cast<float>(count - 1) - 1};
    }
    const float along = (static_cast<float>(index) + random.between(0.1F, 0.9F)) / static_cast<float>(count);
    const float y = random.between(-1, 1);
    if (layout == "scatter") {
        return {2 * along - 1, y, random.between(-1, 1)};
    }
    const float out = layout == "ring" ? random.between(0.88F, 1) : std::sqrt(random.unit());
    return {out * std::cos(2 * pi * along), y, out * std::sin(2 * pi * along)};
}

/// In 2D the taller stand further back, and all are behind what is played with.
float decor_depth(const Fields& fields, const DecorLook& look, float height) {
    constexpr float before_terrain = 4;
    constexpr float furthest = -12;
    const bool is_backdrop = look.name == std::string_view{"wall"};
    const float depth = is_backdrop ? furthest : -1.5F + (furthest + 2) * height / (height + 8);
    return fields.flag("in_front") ? before_terrain + depth - furthest : depth;
}

Figure decor_figure(const Fields& fields) {
    const std::vector<DecorLook> looks = decor_looks();
    const DecorLook& look = *std::ranges::find(looks, fields.text("look"), &DecorLook::name);
    const bool flat = fields.space() == Space::two_d;
    const bool wild = look.habit == DecorLook::Habit::wild;
    const vec3 spread = fields.vector("spread");
    const std::string layout = fields.text("layout");
    const int count = look.habit == DecorLook::Habit::spanning ? 1 : static_cast<int>(fields.number("count"));
    const float width = fields.number("width");

    Figure made;
    // Stirred, since neighbouring seeds would begin much alike.
    Random random{(static_cast<std::uint32_t>(fields.number("seed")) + 1) * 2654435761U};
    for (int index = 0; index < count; ++index) {
        const bool varies = wild && count > 1;
        const float height =
            look.height * fields.number("scale") * (varies ? random.between(0.72F, 1.15F) : 1);
        const float shade = varies ? random.between(0.9F, 1) : 1;
        const float turn = wild ? random.between(-pi, pi) : 0;
        Pose pose{place_in_layout(layout, index, count, random) * spread};
        vec3 scale = height * vec3{width, 1, width};
        if (flat) {
            pose.position.z = decor_depth(fields, look, height);
            scale.x = std::copysign(scale.x, turn);
        } else {
            pose.rotation = glm::angleAxis(turn, y_axis);
        }
        Clay clay{made.base, fields.space(), pose, scale, static_cast<std::uint32_t>(random.below(1 << 24))};
        look.model(clay, {fields.color("color").value_or(look.color).shaded(shade), fields.flag("snowy"),
                          glm::abs(spread / scale)});
    }
    if (count > 1) {
        sketch::frame(made.guides, 2.0F * spread, palette::guide.faded(0.25F));
    }
    return made;
}

void decor_handles(const Fields& /*fields*/, Handles& handles) {
    handles.offsets.emplace_back("spread");
    handles.measures.push_back({"scale"});
}

}  // namespace

Kind kinds::decor() {
    std::vector<std::string> names;
    for (const DecorLook& look : decor_looks()) {
        names.emplace_back(look.name);
    }
    KindTable table{.name = "decor",
                    .category = "Terrain",
                    .help = "Scenery that nothing touches. It stands on its `at`, or hangs from it."};
    rows::add(table, "Look",
              {rows::choice("look", std::move(names), "A fence, bunting, a wall or a lake fills the spread."),
               rows::number("scale", 1, {0.1, 50}, "Against its usual size."),
               rows::number("width", 1, {0.1, 20}, "Stretches it sideways."), rows::color(),
               rows::flag("snowy", false, "Whether snow lies on it."),
               rows::flag("in_front", false, "In 2D, whether it hides the level, or the level hides it.")});
    rows::add(
        table, "Scatter",
        {rows::number("count", 1, {1, 100}, "How many there are."),
         rows::vector("spread", {0, 0, 0}, {-1000, 1000, "m"}, "How far to either side they may stand."),
         rows::choice("layout", {"scatter", "row", "patch", "ring"},
                      "All over the spread, evenly from corner to corner, in an oval, or round its rim."),
         rows::number("seed", 0, {0, 1e6}, "Another gives other places and shapes.")});
    return {std::move(table), decor_figure, nullptr, decor_handles};
}

}  // namespace fulcrum
