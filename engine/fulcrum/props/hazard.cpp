#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/zone.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {
namespace {

class Hazard final : public Zone, public Influential {
public:
    explicit Hazard(Setup& setup)
        : Zone(setup), run_(setup.input("run")), takes_crates_(setup.fields().flag("takes_crates")) {}

    void sense() override {
        if (!is_on()) {
            return;
        }
        for_each_inside<Actor>(sim().characters(), [](Actor& actor) { actor.perish(); });
        if (takes_crates_) {
            take_crates();
        }
    }

    std::optional<Influence> influence() const override {
        return is_on() ? std::optional<Influence>{Harm{solid()}} : std::nullopt;
    }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float /*blend*/) const override {
        if (is_on()) {
            list.append(figure.moving, pose);
        }
    }

private:
    bool is_on() const { return sim().read(run_) >= on_threshold; }

    /// A body is taken when it holds the point of the zone that is nearest to its own middle.
    void take_crates() {
        const Pose pose = sim().pose(id());
        near_.clear();
        sim().world().gather(bounds(solid()), {}, near_);
        for (const Obstacle& obstacle : near_) {
            const EntityId owner =
                obstacle.type == BodyType::dynamic ? sim().owner(obstacle.body) : EntityId{};
            auto* victim = owner ? sim().prop_as<Perishable>(owner) : nullptr;
            if (victim == nullptr) {
                continue;
            }
            const vec3 centre = pose.to_local(obstacle.bounds.centre());
            const UprightCapsule nearest{pose.to_world(glm::clamp(centre, size() / -2.0F, size() / 2.0F)), 0,
                                         0};
            if (separation(nearest, obstacle.solid, sim().space()).distance < 0) {
                victim->perish();
            }
        }
    }

    InputPort run_;
    bool takes_crates_;
    std::vector<Obstacle> near_;
};

/// How many spikes fit along a side, as wide as they are tall, but never so many that drawing them is slow.
int spikes_along(float side, float height) {
    constexpr float most = 40;
    return static_cast<int>(std::clamp(std::round(side / height), 1.0F, most));
}

void add_spikes(DrawList& list, vec3 size, Space space) {
    const int columns = spikes_along(size.x, size.y);
    const int ranks = space == Space::two_d ? 1 : spikes_along(size.z, size.y);
    const vec3 cell = size / vec3{columns, 1, ranks};
    const vec3 half = cell / 2.0F;
    const std::array<vec3, 5> corners{{{-half.x, -half.y, -half.z},
                                       {half.x, -half.y, -half.z},
                                       {half.x, -half.y, half.z},
                                       {-half.x, -half.y, half.z},
                                       {0, half.y, 0}}};
    const HullPtr spike = Hull::around(corners);
    for (int index = 0; spike && index < columns * ranks; ++index) {
        const int rank = index / columns;
        const vec3 centre = cell * vec3{index % columns, 0, rank} + horizontal(half - size / 2.0F);
        list.solids.push_back({spike, {centre}, {palette::danger}});
    }
}

void add_lava(DrawList& list, vec3 size) {
    constexpr Color molten = Color::hex(0xff5f1f);
    constexpr float light_spacing = 6;
    constexpr float most_lights = 8;
    sketch::box(list, vec3{0}, size, {molten, Pattern::lava});
    const vec3 row = size.x >= size.z ? x_axis * size.x : z_axis * size.z;
    const float count = std::min(std::ceil(glm::length(row) / light_spacing), most_lights);
    for (int index = 0; index < static_cast<int>(count); ++index) {
        const vec3 along = row * ((static_cast<float>(index) + 0.5F) / count - 0.5F);
        list.lights.push_back({along + y_axis * (size.y / 2 + 0.5F), molten, light_spacing, 1.2F});
    }
}

Figure hazard_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    Figure made;
    const std::string look = fields.text("look");
    if (look == "spikes") {
        add_spikes(made.moving, size, fields.space());
    } else if (look == "lava") {
        add_lava(made.moving, size);
    } else {
        sketch::box(made.guides, vec3{0}, size, {palette::danger.faded(0.15F), Pattern::glow});
    }
    sketch::frame(made.guides, size, palette::danger);
    return made;
}

}  // namespace

Kind kinds::hazard() {
    KindTable table{.name = "hazard", .category = "Rules", .help = "Kills the characters that touch it."};
    rows::add(table, "Shape", {rows::size({2, 0.4, 2})});
    rows::add(table, "Effect",
              {rows::input("run", true, "It is harmless, and hidden, while this is off."),
               rows::flag("takes_crates", true, "Sends the crates that touch it back to their start.")});
    rows::add(table, "Look",
              {rows::choice("look", {"spikes", "lava", "none"}, "With none, only the editor shows it.")});
    return {std::move(table), hazard_figure, [](Setup& setup) { return std::make_unique<Hazard>(setup); }};
}

}  // namespace fulcrum
