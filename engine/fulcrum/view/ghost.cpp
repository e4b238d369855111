#include <fulcrum/level/world_pose.hpp>
#include <fulcrum/look/playfield.hpp>
#include <fulcrum/sim/costume.hpp>
#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/ghost.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// Strong enough to show against a pale sky.
constexpr Color ghost_color = Color::hex(0x5a78ff, 0.62F);

/// In 2D it is in front of the scenery, as characters are, but behind them.
constexpr float ghost_depth = (playfield::pictures + playfield::characters) / 2;

/// The player, and the sprites and models that it wears.
DrawList dressed_figure(const Simulation& sim, EntityId player) {
    DrawList drawn;
    sim.draw_entity(drawn, player, 1);
    for (const EntityId entity : sim.entities()) {
        if (sim.kind(entity).category == art_category &&
            parent_of(sim.description(entity)) == sim.name(player)) {
            sim.draw_entity(drawn, entity, 1);
        }
    }
    return drawn;
}

/// Its figure alone: a ghost gives no light and casts no shadow.
DrawList ghostly(DrawList drawn) {
    DrawList ghost{.solids = std::move(drawn.solids),
                   .skins = std::move(drawn.skins),
                   .sprites = std::move(drawn.sprites)};
    for (Solid& solid : ghost.solids) {
        solid.material = {.color = ghost_color};
    }
    for (PosedSkin& skin : ghost.skins) {
        skin.tint = ghost_color;
        skin.ghost = true;
    }
    for (PosedSprites& sprites : ghost.sprites) {
        sprites.tint = ghost_color;
    }
    return ghost;
}

}  // namespace

Ghost::Ghost(Run run, const Level& level, const Kinds& kinds) {
    shooting_.start([run = std::move(run), level, &kinds](const Headway& headway) {
        try {
            return shoot(run, level, kinds, headway);
        } catch (const FileError&) {
            return Reel{};  // The run names what the level no longer has.
        }
    });
}

Ghost::Reel Ghost::shoot(const Run& run, const Level& level, const Kinds& kinds, const Headway& headway) {
    Attempt attempt{with_variables(level, run.variables), kinds, {.replay = &run}};
    const Simulation& sim = attempt.simulation();
    Reel reel{.rate = run.rate, .stride = static_cast<std::size_t>(run.steps() / most_pictures + 1)};
    const Pose forward{sim.space() == Space::two_d ? z_axis * ghost_depth : vec3{0}};
    while (const std::optional<EntityId> player = attempt.player()) {
        if (reel.places.size() % reel.stride == 0) {
            reel.pictures.emplace_back().append(ghostly(dressed_figure(sim, *player)), forward);
        }
        reel.places.push_back(sim.pose(*player).position);
        if (attempt.goal() || attempt.replay_ended() || headway.cancelled) {
            break;
        }
        attempt.step({});
    }
    if (!attempt.goal() || !attempt.replay_ended()) {
        return {};
    }
    return reel;
}

std::optional<double> Ghost::time() {
    if (std::optional<Reel> reel = shooting_.wait()) {
        reel_ = std::move(*reel);
    }
    if (reel_.places.empty()) {
        return std::nullopt;
    }
    return static_cast<double>(reel_.places.size() - 1) / reel_.rate;
}

void Ghost::draw(DrawList& list, double time, vec3 eye) {
    constexpr float longest_stride = 1;  // m. Further than this in one tick, it was put there.
    constexpr float middle_height = 1;
    constexpr float least_distance = 1.2F;
    if (std::optional<Reel> reel = shooting_.take()) {
        reel_ = std::move(*reel);
    }
    const double ticks = std::max(time, 0.0) * reel_.rate;
    const auto before = static_cast<std::size_t>(ticks);
    if (before + 1 >= reel_.places.size()) {
        return;
    }
    const vec3 from = reel_.places[before];
    const vec3 to = reel_.places[before + 1];
    const auto blend = static_cast<float>(ticks - static_cast<double>(before));
    const vec3 place = glm::distance(from, to) > longest_stride ? from : glm::mix(from, to, blend);
    if (glm::distance(place + y_axis * middle_height, eye) > least_distance) {
        const std::size_t picture = before / reel_.stride;
        list.append(reel_.pictures[picture], {place - reel_.places[picture * reel_.stride]});
    }
}

}  // namespace fulcrum
