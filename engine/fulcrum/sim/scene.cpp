#include <fulcrum/level/validate.hpp>
#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/sim/scene.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/sim/wiring.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace fulcrum::detail {
namespace {

FileError refusal_of(const Entity& entity, const std::string& file, const std::invalid_argument& refusal) {
    const std::string cause = "`" + entity.name + "` cannot be built: " + refusal.what();
    return FileError({{file, entity.position, Severity::error, cause, entity.name}});
}

}  // namespace

Scene::Scene(const Level& level, const Kinds& level_kinds, SimulationOptions options)
    : kinds(level_kinds), file(level.file), assets(level.assets), rate(options.rate),
      world(level.space == Space::two_d ? make_box2d_backend() : make_bullet_backend(),
            static_cast<float>(level.gravity)) {}

Pose Scene::base_pose(const Record& record) const {
    return record.carrier ? world.pose(record.carrier) * record.mount : record.mount;
}

Pose Scene::pose(const Record& record) const {
    return record.body_moves ? world.pose(record.body) : base_pose(record);
}

Layers Scene::layer_bit(const std::string& name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(layers_, name) - layers_.begin());
    if (index == layers_.size()) {
        if (index == max_layers) {
            throw std::invalid_argument("the layer `" + name + "` is one too many");
        }
        layers_.push_back(name);
    }
    return Layers{1} << index;
}

void Scene::add(Simulation& simulation, const std::vector<std::shared_ptr<const Entity>>& entities) {
    std::map<std::string_view, const std::shared_ptr<const Entity>*> waiting;
    for (const auto& entity : entities) {
        waiting.emplace(entity->name, &entity);
    }
    std::vector<EntityId> built;
    for (const auto& entity : entities) {
        std::vector<const std::shared_ptr<const Entity>*> line;
        for (auto next = waiting.find(entity->name); next != waiting.end();) {
            line.push_back(next->second);
            waiting.erase(next);
            const Entity& child = **line.back();
            next = waiting.find(Fields{child, *kinds.find(child.kind), world.space()}.text("parent"));
        }
        std::reverse(line.begin(), line.end());
        for (const auto* ancestor : line) {
            built.push_back(build(simulation, *ancestor));
        }
    }

    for (const auto& entity : entities) {
        Record& record = at(by_name.at(entity->name));
        listed.push_back(record.id);
        if (record.avatar != nullptr) {
            players.push_back(record.id);
        }
        connect(*this, record);
    }
    settle_order.reset();
    for (const EntityId id : built) {
        if (!records.contains(id) || !at(id).prop) {
            continue;
        }
        try {
            at(id).prop->start();
        } catch (const std::invalid_argument& refusal) {
            const std::shared_ptr<const Entity> entity = at(id).entity;
            remove(id);
            throw refusal_of(*entity, file, refusal);
        }
    }
}

EntityId Scene::build(Simulation& simulation, const std::shared_ptr<const Entity>& entity) {
    const EntityId id = records.add(std::make_unique<Record>());
    Record& record = at(id);
    record.id = id;
    record.entity = entity;
    record.table = kinds.find(entity->kind);

    Setup setup{simulation, *this, record};
    record.mount = setup.fields().local_pose();
    if (const std::string parent_name = setup.fields().text("parent"); !parent_name.empty()) {
        Record& parent = at(by_name.at(parent_name));
        parent.children.push_back(id);
        record.parent = parent.id;
        record.carrier = parent.body_moves ? parent.body : parent.carrier;
        record.mount = parent.body_moves ? record.mount : parent.mount * record.mount;
    }
    record.lowest = base_pose(record).position.y;

    try {
        record.prop = kinds.create(setup);
    } catch (const std::invalid_argument& refusal) {
        destroy(id);
        throw refusal_of(*entity, file, refusal);
    }
    enlist(record);
    return id;
}

void Scene::enlist(Record& record) {
    by_name.emplace(record.entity->name, record.id);
    by_tag.resize(std::max<std::size_t>(by_tag.size(), tag_of(record.id) + 1));
    by_tag[tag_of(record.id)] = record.id;
    if (record.body) {
        by_body.emplace(record.body, record.id);
    }
    if (record.prop) {
        active.push_back(&record);
        record.avatar = dynamic_cast<const Avatar*>(record.prop.get());
    }
    if (record.is_character) {
        characters.push_back(record.id);
    }
    if (record.moves()) {
        moving.push_back(&record);
    }
    record.pose_before = pose(record);
    record.base_before = base_pose(record);
    lowest = std::min(lowest, record.lowest);
}

void Scene::remove(EntityId entity) {
    std::vector<EntityId> family{entity};
    for (std::size_t next = 0; next < family.size(); ++next) {
        const std::vector<EntityId>& children = at(family[next]).children;
        family.insert(family.end(), children.begin(), children.end());
    }
    std::reverse(family.begin(), family.end());
    for (const EntityId member : family) {
        destroy(member);
    }
}

void Scene::destroy(EntityId entity) {
    Record& record = at(entity);
    record.prop.reset();
    if (record.body) {
        by_body.erase(record.body);
        world.remove(record.body);
    }
    for (const BodyId limb : std::exchange(record.limbs, {})) {
        by_body.erase(limb);
        world.remove(limb);
    }
    if (record.joined) {
        const auto parts = world.parts(record.carrier);
        std::vector<Part> kept(parts.begin(), parts.end());
        std::erase_if(kept, [&](const Part& part) { return part.tag == tag_of(entity); });
        world.set_parts(record.carrier, std::move(kept));
    }
    if (record.parent) {
        std::erase(at(record.parent).children, entity);
    }
    for (std::vector<EntityId>* list : {&listed, &players, &characters}) {
        std::erase(*list, entity);
    }
    std::erase(active, &record);
    std::erase(moving, &record);
    settle_order.reset();
    by_name.erase(record.entity->name);
    records.remove(entity);
}

}  // namespace fulcrum::detail
