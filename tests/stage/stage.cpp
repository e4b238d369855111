#include "stage.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

Value without_z(const Value& vector) {
    const Value::List& numbers = *vector.get_if<Value::List>();
    return Value::List{numbers[0], numbers[1]};
}

Entity flattened(Entity entity, const KindTable& table) {
    for (Field& field : entity.fields) {
        const FieldSpec* spec = table.find_field(field.name);
        const FieldType type = spec != nullptr ? spec->type : FieldType::text;
        if (type == FieldType::vector) {
            field.value = without_z(field.value);
        } else if (type == FieldType::rotation) {
            field.value = Value{field.value.get_if<Value::List>()->at(2)};
        } else if (type == FieldType::points || type == FieldType::outline) {
            Value::List points = *field.value.get_if<Value::List>();
            std::ranges::transform(points, points.begin(), without_z);
            field.value = points;
        }
    }
    return entity;
}

float depth_in_fixed_solids(const World& world, const Actor& actor) {
    const UprightCapsule capsule = actor.capsule();
    std::vector<Obstacle> near;
    world.gather(capsule.bounds(), actor.query_filter(), near);
    float depth = 0;
    for (const Obstacle& obstacle : near) {
        if (obstacle.type == BodyType::fixed && !obstacle.surface.one_way) {
            depth = std::max(depth, -separation(capsule, obstacle.solid, world.space()).distance);
        }
    }
    return depth;
}

std::vector<float> speeds(const Stage::Take& take) {
    std::vector<float> found;
    for (std::size_t index = 1; index < take.path.size(); ++index) {
        found.push_back(glm::distance(take.path[index], take.path[index - 1]) / take.dt);
    }
    return found;
}

void in_space(Space space, const std::function<void(Stage&)>& scene, std::initializer_list<int> rates) {
    for (const int rate : rates) {
        INFO(fmt::format("in {}D at {} Hz", space == Space::two_d ? 2 : 3, rate));
        Stage stage{space, rate};
        scene(stage);
    }
}

}  // namespace

Aabb extent(std::span<const vec3> path) {
    Aabb box{path.front(), path.front()};
    for (const vec3 point : path) {
        box = merged(box, {point, point});
    }
    return box;
}

float wander(std::span<const vec3> path) {
    return glm::length(extent(path).size());
}

float Stage::Take::slowest() const {
    return std::ranges::min(speeds(*this));
}

float Stage::Take::fastest() const {
    return std::ranges::max(speeds(*this));
}

Stage::Stage(Space space, int rate) : space_(space), rate_(rate), kinds_(builtin_kinds()) {}

void Stage::add(std::string_view name, std::string_view kind, vec3 at, std::string_view fields) {
    entities_ +=
        fmt::format("  {}: {{kind: \"{}\", at: [{}, {}, {}], {}}}\n", name, kind, at.x, at.y, at.z, fields);
}

void Stage::hero(vec3 at, std::string_view fields) {
    add("hero", "player", at, fields);
}

void Stage::slab(float left, float right, float bottom, float top, std::string_view fields) {
    add(fmt::format("block{}", blocks_++), "block", {(left + right) / 2, (bottom + top) / 2, 0},
        fmt::format("size: [{}, {}, 8], {}", right - left, top - bottom, fields));
}

void Stage::floor(float left, float right, float top, std::string_view fields) {
    slab(left, right, top - 1, top, fields);
}

vec3 Stage::ramp(vec3 start, float angle, float length, std::string_view fields) {
    const quat turn = glm::angleAxis(radians(angle), z_axis);
    add(fmt::format("block{}", blocks_++), "block", start + turn * vec3{length / 2, -0.1F, 0},
        fmt::format("size: [{}, 0.2, 8], rotation: [0, 0, {}], {}", length, angle, fields));
    return start + turn * x_axis * length;
}

Level Stage::level() const {
    Level made = parse_level("fulcrum: 1\nspace: 3d\nentities:\n" + entities_, "stage", kinds_).level;
    if (flat()) {
        made.space = Space::two_d;
        for (auto& entity : made.entities) {
            entity = std::make_shared<const Entity>(flattened(*entity, *kinds_.find(entity->kind)));
        }
    }
    return made;
}

Simulation& Stage::sim() {
    if (!sim_) {
        sim_ = std::make_unique<Simulation>(level(), kinds_, SimulationOptions{rate_});
    }
    return *sim_;
}

void Stage::step() {
    const std::optional<EntityId> player = sim().try_find("hero");
    if (player) {
        sim().set_input(*player, input);
    }
    sim().step();
    if (player && sim().contains(*player)) {
        const float depth = depth_in_fixed_solids(sim().world(), *sim().prop_as<Actor>(*player));
        if (depth > 0.001F) {
            FAIL("the hero is ", depth, " m inside a block at ", at());
        }
    }
}

Stage::Take Stage::play(float seconds) {
    const bool has_hero = sim().try_find("hero").has_value();
    Take take{.path = {has_hero ? at() : vec3{0}}, .dt = dt()};
    for (auto left = std::lround(seconds * static_cast<float>(rate_)); left > 0; --left) {
        step();
        if (has_hero) {
            take.path.push_back(at());
            take.airborne_steps += grounded() ? 0 : 1;
        }
    }
    return take;
}

float Stage::play_until(const std::function<bool()>& condition, float most_seconds) {
    const double start = sim().time();
    while (!condition()) {
        if (sim().time() - start > most_seconds) {
            FAIL("what was waited for did not happen in ", most_seconds, " s");
        }
        step();
    }
    return static_cast<float>(sim().time() - start);
}

Stage::Take Stage::tap(bool Input::*button) {
    input.*button = true;
    Take take = play(dt());
    input.*button = false;
    return take;
}

vec3 Stage::at(std::string_view entity) {
    return sim().pose(sim().find(entity)).position;
}

vec3 Stage::velocity(std::string_view entity) {
    return sim().velocity(sim().find(entity));
}

double Stage::value(std::string_view signal) {
    return sim().value(sim().signal(signal));
}

void in_both_spaces(const std::function<void(Stage&)>& scene, std::initializer_list<int> rates) {
    in_space(Space::two_d, scene, rates);
    in_space(Space::three_d, scene, rates);
}

void in_3d(const std::function<void(Stage&)>& scene, std::initializer_list<int> rates) {
    in_space(Space::three_d, scene, rates);
}

}  // namespace fulcrum::test
