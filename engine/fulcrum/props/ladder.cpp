#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/zone.hpp>
#include <fulcrum/sim/handles.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

class LadderProp final : public Zone, public Influential {
public:
    explicit LadderProp(Setup& setup) : Zone(setup) {}

    void sense() override {
        const Rungs here = rungs();
        for (const EntityId entity : sim().characters()) {
            auto* actor = sim().prop_as<Actor>(entity);
            if (actor != nullptr && actor->passed_through(here.volume)) {
                actor->offer_ladder(here.ladder);
            }
        }
    }

    std::optional<Influence> influence() const override { return rungs(); }

private:
    Rungs rungs() const {
        // Taller than it is drawn, so that one who stands on a floor level with its top can still take hold.
        constexpr float headroom = 0.1F;
        const Pose pose = sim().pose(id());
        const vec3 front = direction_or(horizontal(pose.rotation * z_axis), z_axis);
        return {place(Box{size() + y_axis * (2 * headroom)}, pose),
                {pose.to_world(y_axis * (size().y / 2)), front, sim().velocity(id())}};
    }
};

Figure ladder_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const Material wood{fields.color("color").value_or(palette::dark_wood)};
    // In 2D it is drawn behind the climber, and in 3D at the back of its zone, against the wall.
    const float depth = fields.space() == Space::two_d ? -0.45F : 0.05F - size.z / 2;
    Figure made;
    for (const float side : {-1.0F, 1.0F}) {
        sketch::box(made.base, {side * size.x / 2, 0, depth}, {0.08F, size.y, 0.08F}, wood);
    }
    constexpr float spacing = 0.35F;
    constexpr float most_rungs = 500;
    const int rungs = static_cast<int>(std::clamp(size.y / spacing, 1.0F, most_rungs));
    for (int index = 0; index < rungs; ++index) {
        const float height = size.y * ((static_cast<float>(index) + 0.5F) / static_cast<float>(rungs) - 0.5F);
        sketch::box(made.base, {0, height, depth}, {size.x, 0.06F, 0.05F}, {palette::wood});
    }
    sketch::frame(made.guides, size, palette::guide.faded(0.5F));
    return made;
}

void ladder_handles(const Fields& /*fields*/, Handles& handles) {
    handles.out_of_wall = z_axis;
}

}  // namespace

Kind kinds::ladder() {
    KindTable table{.name = "ladder",
                    .category = "Terrain",
                    .help = "For players with the climb ability. In 3D it is climbed from its +z side."};
    rows::add(table, "Shape", {rows::size({0.7, 4, 0.3})});
    rows::add(table, "Look", {rows::color()});
    return {std::move(table), ladder_figure, [](Setup& setup) { return std::make_unique<LadderProp>(setup); },
            ladder_handles};
}

}  // namespace fulcrum
