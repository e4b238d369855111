#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixture.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/mechanism.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/pile.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/tank.hpp>

namespace fulcrum {
namespace {

constexpr float tank_wall = 0.08F;

enum class TankOutput : std::size_t { level, volume };

/// The bottom, and then the sides. They lie outside `size`.
std::vector<Part> tank_parts(vec3 size, Space space) {
    const bool flat = space == Space::two_d;
    const vec3 out = (size + tank_wall) / 2.0F;
    const float depth = flat ? size.z : size.z + 2 * tank_wall;
    std::vector<Part> parts{{Box{{size.x + 2 * tank_wall, tank_wall, depth}}, {-y_axis * out.y}}};
    for (const float side : {-1.0F, 1.0F}) {
        parts.push_back({Box{{tank_wall, size.y, depth}}, {x_axis * (side * out.x)}});
        if (!flat) {
            parts.push_back({Box{{size.x, size.y, tank_wall}}, {z_axis * (side * out.z)}});
        }
    }
    return parts;
}

Reservoir first_water(const Fields& fields) {
    const glm::dvec3 size{fields.vector("size")};
    const double volume = size.x * size.y * size.z;
    return {water_in(volume), water_in(volume * fields.number("fill"))};
}

DrawList water_drawing(vec3 size, float level, Color color) {
    constexpr float inset = 0.004F;  // Faces that lay in the glass would shimmer.
    DrawList water;
    if (const float depth = size.y * level; depth > inset) {
        const float top = depth - size.y / 2;
        sketch::box(water, y_axis * (top - depth / 2), vec3{size.x, depth, size.z} - inset,
                    {color.faded(0.55F), Pattern::water});
    }
    return water;
}

/// Glass in an iron frame. In 2D it is a cut through the tank, with a pane behind the water.
Figure tank_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const Material iron{palette::iron};
    const Material glass{palette::ice.faded(0.16F)};
    Figure made{
        .moving = water_drawing(size, fields.number("fill"), fields.color("color").value_or(palette::water))};
    const bool flat = fields.space() == Space::two_d;
    for (const Part& part : tank_parts(size, fields.space())) {
        made.base.solids.push_back({part.shape, part.pose, flat || part.pose.position.y < 0 ? iron : glass});
    }
    if (flat) {
        sketch::box(made.base, z_axis * (-size.z / 2), {size.x, size.y, 0.01F}, {palette::ice.faded(0.3F)});
        return made;
    }
    constexpr float bar = tank_wall * 1.25F;
    const vec3 out = (size + tank_wall) / 2.0F;
    const float rim = (size.y - tank_wall) / 2;
    for (const float side : {-1.0F, 1.0F}) {
        sketch::box(made.base, {side * out.x, rim, 0}, {bar, bar, 2 * out.z - bar}, iron);
        sketch::box(made.base, {0, rim, side * out.z}, {2 * out.x + bar, bar, bar}, iron);
        for (const float end : {-1.0F, 1.0F}) {
            sketch::box(made.base, {side * out.x, -bar / 2, end * out.z}, {bar, size.y, bar}, iron);
        }
    }
    return made;
}

}  // namespace

Tank::Tank(Setup& setup)
    : sim_(setup.sim()), id_(setup.id()), carrier_(setup.carrier()), size_(setup.fields().vector("size")),
      color_(setup.fields().color("color").value_or(palette::water)), first_(first_water(setup.fields())),
      reservoir_(first_) {
    add_fixture(setup, tank_parts(size_, sim_.space()));
}

void Tank::take_over(const Prop& before, std::string_view field) {
    if (field != "fill") {
        reservoir_.refill(dynamic_cast<const Tank&>(before).reservoir_.water());
    }
}

Pool Tank::pool() const {
    return {.floor = sim_.pose(id_) * Pose{y_axis * (-size_.y / 2)},
            .size = {size_.x, size_.y * static_cast<float>(reservoir_.level()), size_.z},
            .velocity = sim_.velocity(id_)};
}

void Tank::resist() {
    World& world = sim_.world();
    const Pool water = pool();
    nearby_.clear();
    if (water.size.y > 0) {
        const Aabb region = bounds(Box{water.size}, water.floor * Pose{y_axis * (water.size.y / 2)});
        world.gather(region, {.self = carrier_}, nearby_);
    }

    std::map<BodyId, Displacement> known = std::exchange(afloat_, {});
    for (const Obstacle& piece : nearby_) {
        const EntityId owner = sim_.owner(piece.body);
        if (piece.type != BodyType::dynamic || afloat_.contains(piece.body) ||
            (owner && sim_.prop_as<Mechanism>(owner) != nullptr)) {
            continue;
        }
        const std::span<const Part> parts = world.parts(piece.body);
        if (auto old = known.extract(piece.body); old && old.mapped().fits(parts)) {
            afloat_.insert(std::move(old));
        } else {
            afloat_.try_emplace(piece.body, parts, sim_.space());
        }
        balance_riders(piece.body);
        afloat_.at(piece.body).float_in(water, world, piece.body, sim_.dt());
    }
}

/// A real crate would roll over under someone on top of it. Moving the weight to its middle makes it a raft.
void Tank::balance_riders(BodyId body) {
    World& world = sim_.world();
    for (const EntityId entity : sim_.characters()) {
        const auto* actor = sim_.prop_as<Actor>(entity);
        const std::optional<Push> tread = actor != nullptr ? actor->tread() : std::nullopt;
        if (tread && tread->body == body && !is_supported(world, body)) {
            world.apply_impulse(body, -tread->impulse, tread->point);
            world.apply_impulse(body, tread->impulse, world.state(body).centre_of_mass);
        }
    }
}

OutputValue Tank::output(std::size_t row) const {
    const bool wants_level = static_cast<TankOutput>(row) == TankOutput::level;
    return wants_level ? reservoir_.level() : cubic_metres(reservoir_.water());
}

void Tank::draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float /*blend*/) const {
    list.append(water_drawing(size_, static_cast<float>(reservoir_.level()), color_), pose);
}

Kind kinds::tank() {
    KindTable table{.name = "tank",
                    .category = "Water",
                    .help = "An open glass tank. What is lighter than the water that it displaces floats.",
                    .outputs = {{"level", OutputType::number, "From 0, empty, to 1, full."},
                                {"volume", OutputType::number, "The water in it, in cubic metres."}}};
    rows::add(table, "Shape",
              {rows::vector("size", {2, 1.5, 1}, {0.01, 1000, "m"}, "Of the inside. It is 1 m deep in 2D.")});
    rows::add(table, "Water", {rows::number("fill", 0, rows::fraction, "Its level at the start.")});
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision", rows::layers("world", {}, Value::List{"character", "crate"}));
    return {std::move(table), tank_figure, [](Setup& setup) { return std::make_unique<Tank>(setup); }};
}

}  // namespace fulcrum
