#include <fulcrum/level/validate.hpp>
#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/sim/costume.hpp>
#include <fulcrum/sim/scene.hpp>
#include <fulcrum/sim/tunable.hpp>
#include <fulcrum/sim/wiring.hpp>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

namespace fulcrum::detail {
namespace {

FileError refusal_of(const Entity& entity, const std::string& file, const std::invalid_argument& refusal) {
    const std::string cause = "`" + entity.name + "` cannot be built: " + refusal.what();
    return FileError({{file, entity.position, Severity::error, cause, entity.name}});
}

/// Takes the entity's parts out of its carrier, which may have been built again without them.
void leave_carrier(World& world, Record& record) {
    if (std::exchange(record.joined, false) && world.contains(record.carrier)) {
        refit_body(world, record.carrier, record.id, {});
    }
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
    mount(record);

    try {
        record.prop = kinds.create(setup);
    } catch (const std::invalid_argument& refusal) {
        destroy(id);
        throw refusal_of(*entity, file, refusal);
    }
    enlist(record);
    return id;
}

bool Scene::mount(Record& record) {
    const Fields fields{*record.entity, *record.table, {world.space(), assets.get()}};
    const std::string parent_name = fields.text("parent");
    const EntityId parent_id = parent_name.empty() ? EntityId{} : by_name.at(parent_name);
    if (parent_id != record.parent) {
        if (record.parent) {
            std::erase(at(record.parent).children, record.id);
        }
        if (parent_id) {
            at(parent_id).children.push_back(record.id);
        }
        record.parent = parent_id;
    }

    BodyId carrier;
    Pose place = fields.local_pose();
    if (parent_id) {
        const Record& parent = at(parent_id);
        carrier = parent.body_moves ? parent.body : parent.carrier;
        place = parent.body_moves ? place : parent.mount * place;
    }
    if (carrier != record.carrier) {
        leave_carrier(world, record);
    }
    const bool moved = carrier != record.carrier || !(place == record.mount);
    record.carrier = carrier;
    record.mount = place;
    record.lowest = base_pose(record).position.y;
    return moved;
}

void Scene::rebuild(Setup& setup, std::string_view field) {
    Record& record = at(setup.id());
    std::unique_ptr<Prop> before = std::move(record.prop);
    record.avatar = nullptr;
    if (dynamic_cast<Tunable*>(before.get()) == nullptr) {
        before.reset();
    }
    if (record.body && !record.body_moves) {
        by_body.erase(record.body);
        record.spare = std::exchange(record.body, BodyId{});
    }
    remove_solids(record);
    record.inputs.clear();
    record.is_idle = false;

    record.prop = kinds.create(setup);
    if (record.spare) {
        world.remove(std::exchange(record.spare, BodyId{}));
    }
    relist(record, false);
    connect(*this, record);
    if (auto* heir = dynamic_cast<Tunable*>(record.prop.get()); heir != nullptr && before) {
        heir->take_over(*before, field);
    }
    const bool remembers = std::exchange(before, nullptr) != nullptr;
    if (record.prop) {
        record.prop->start();
        // Else its outputs would drop out for a step.
        if (!remembers && !record.inputs.empty()) {
            record.prop->settle();
        }
    }
}

void Scene::relist(Record& record, bool last) {
    const auto keep = [last](auto& list, auto item, bool belongs) {
        if (last || !belongs) {
            std::erase(list, item);
        }
        if (belongs && std::ranges::find(list, item) == list.end()) {
            list.push_back(item);
        }
    };
    keep(active, &record, record.prop != nullptr);
    keep(moving, &record, record.moves());
    keep(characters, record.id, record.is_character);
    settle_order.reset();
    take_note_of(record);
}

bool Scene::has_room_for_layers(const Fields& fields) const {
    std::set<std::string> names(layers_.begin(), layers_.end());
    for (const FieldSpec& spec : fields.table().fields) {
        if (spec.type == FieldType::layer) {
            names.insert(fields.text(spec.name));
        } else if (spec.type == FieldType::layers) {
            const std::vector<std::string> listed_names = fields.words(spec.name);
            names.insert(listed_names.begin(), listed_names.end());
        }
    }
    return names.size() <= max_layers;
}

void Scene::take_note_of(Record& record) {
    if (record.body) {
        by_body.emplace(record.body, record.id);
    }
    record.avatar = dynamic_cast<const Avatar*>(record.prop.get());
    record.pose_before = pose(record);
    record.base_before = base_pose(record);
    if (record.table->category != art_category) {
        lowest = std::min(lowest, record.lowest);
    }
}

void Scene::enlist(Record& record) {
    by_name.emplace(record.entity->name, record.id);
    by_tag.resize(std::max<std::size_t>(by_tag.size(), tag_of(record.id) + 1));
    by_tag[tag_of(record.id)] = {record.id, &record};
    if (record.prop) {
        active.push_back(&record);
    }
    if (record.is_character) {
        characters.push_back(record.id);
    }
    if (record.moves()) {
        moving.push_back(&record);
    }
    take_note_of(record);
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

void Scene::remove_solids(Record& record) {
    if (record.body) {
        by_body.erase(record.body);
        world.remove(std::exchange(record.body, BodyId{}));
    }
    for (const BodyId limb : std::exchange(record.limbs, {})) {
        by_body.erase(limb);
        if (world.contains(limb)) {
            world.remove(limb);
        }
    }
    record.body_moves = false;
    record.is_character = false;
    leave_carrier(world, record);
}

void Scene::destroy(EntityId entity) {
    Record& record = at(entity);
    record.prop.reset();
    remove_solids(record);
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
    if (tag_of(entity) < by_tag.size()) {
        by_tag[tag_of(entity)] = {};
    }
    records.remove(entity);
}

}  // namespace fulcrum::detail
