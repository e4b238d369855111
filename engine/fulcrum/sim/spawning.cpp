// Entities coming and going while a Simulation runs.

#include <fulcrum/base/text.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/sim/scene.hpp>
#include <fulcrum/sim/wiring.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// Valid entities that are about to join a scene.
struct Newcomers {
    const detail::Scene& scene;
    std::span<const Entity> entities;

    /// Their number, if none has that name.
    std::size_t place_of(std::string_view name) const {
        return static_cast<std::size_t>(std::ranges::find(entities, name, &Entity::name) - entities.begin());
    }

    bool will_have(const Wire& wire) const {
        const std::size_t place = place_of(wire.entity);
        return place < entities.size()
                   ? !signal_fault(*scene.kinds.find(entities[place].kind), wire.entity, wire.output)
                   : find_signal(scene, wire.entity, wire.output).has_value();
    }

    /// What one of them refers to that will not be there.
    std::vector<std::string> missing_references(std::size_t place) const {
        const Fields fields{entities[place], *scene.kinds.find(entities[place].kind), scene.world.space()};
        std::vector<std::string> missing;
        for (const FieldSpec& spec : fields.table().fields) {
            std::vector<std::string> names;
            if (spec.type == FieldType::entity) {
                names = {fields.text(spec.name)};
            } else if (spec.type == FieldType::entities) {
                names = fields.words(spec.name);
            } else if (spec.type == FieldType::input) {
                if (const Wire wire = fields.wire(spec.name); !wire.entity.empty() && !will_have(wire)) {
                    missing.push_back(wire.entity + "." + wire.output);
                }
            }
            // A parent must come earlier, which rules out a loop.
            const std::size_t seen = spec.name == "parent" ? place : entities.size();
            std::erase_if(names, [&](const std::string& name) {
                return name.empty() || scene.by_name.contains(name) || place_of(name) < seen;
            });
            missing.insert(missing.end(), names.begin(), names.end());
        }
        return missing;
    }
};

std::vector<Diagnostic> mistakes_of(std::span<const Entity> entities, const detail::Scene& scene,
                                    Setting setting) {
    std::vector<Diagnostic> found;
    for (const Entity& entity : entities) {
        const std::vector<Diagnostic> own = validate(entity, scene.kinds, setting);
        found.insert(found.end(), own.begin(), own.end());
    }
    if (has_errors(found)) {
        return found;
    }
    const Newcomers newcomers{scene, entities};
    for (std::size_t place = 0; place < entities.size(); ++place) {
        const Entity& entity = entities[place];
        const auto complain = [&](const std::string& cause) {
            found.push_back({scene.file, entity.position, Severity::error, cause, entity.name});
        };
        if (scene.by_name.contains(entity.name) || newcomers.place_of(entity.name) != place) {
            complain("the name " + backticked(entity.name) + " is taken");
        }
        for (const std::string& name : newcomers.missing_references(place)) {
            complain(backticked(entity.name) + " refers to " + backticked(name) + ", which is not there");
        }
    }
    return found;
}

}  // namespace

EntityId Simulation::spawn(Entity entity) {
    std::vector<Entity> alone;
    alone.push_back(std::move(entity));
    return spawn_together(std::move(alone)).front();
}

std::vector<EntityId> Simulation::spawn_together(std::vector<Entity> entities) {
    if (std::vector<Diagnostic> mistakes = mistakes_of(entities, *scene_, setting()); has_errors(mistakes)) {
        throw FileError(std::move(mistakes));
    }
    std::vector<std::shared_ptr<const Entity>> shared(entities.size());
    std::ranges::transform(entities, shared.begin(),
                           [](Entity& entity) { return std::make_shared<const Entity>(std::move(entity)); });
    try {
        scene_->add(*this, shared);
    } catch (const FileError&) {
        // One could not be built, and the others may refer to it.
        for (const auto& entity : shared) {
            if (const std::optional<EntityId> built = try_find(entity->name)) {
                scene_->remove(*built);
            }
        }
        throw;
    }
    std::vector<EntityId> ids(shared.size());
    std::ranges::transform(shared, ids.begin(), [this](const auto& entity) { return find(entity->name); });
    return ids;
}

void Simulation::remove(EntityId entity) {
    if (scene_->stepping) {
        scene_->doomed.push_back(scene_->at(entity).id);
    } else {
        scene_->remove(entity);
    }
}

}  // namespace fulcrum
