// Changing a field of an entity in play.

#include <fulcrum/base/text.hpp>
#include <fulcrum/sim/dry_run.hpp>
#include <fulcrum/sim/tunable.hpp>
#include <fulcrum/sim/wiring.hpp>

#include <stdexcept>

namespace fulcrum {
namespace {

using detail::Record;
using detail::Scene;

Tunable* tunable_of(const Record& record) {
    return dynamic_cast<Tunable*>(record.prop.get());
}

/// Carries one change to the entity, to what is mounted on it, and to whatever names those.
class Retuning {
public:
    Retuning(Simulation& simulation, Scene& scene) : simulation_(simulation), scene_(scene) {}

    void change(Record& record, std::string_view field) {
        if (is_placing(field)) {
            scene_.mount(record);
        }
        std::vector<Changed> family{renew(record, field)};
        for (std::size_t next = 0; next < family.size(); ++next) {
            const Changed parent = family[next];
            for (const EntityId id : std::vector(parent.record->children)) {
                if (Record& child = scene_.at(id); scene_.mount(child)) {
                    family.push_back(renew(child, "parent"));
                }
            }
        }
        for (const Changed& member : family) {
            for (const auto& [id, naming_field] : dependents_of(scene_, *member.record)) {
                if (Record& dependent = scene_.at(id); member.uprooted || tunable_of(dependent) != nullptr) {
                    renew(dependent, naming_field);
                }
            }
        }
    }

private:
    struct Changed {
        Record* record;
        bool uprooted;  ///< It has been moved, or has another body.
    };

    Changed renew(Record& record, std::string_view field) {
        const BodyId body = simulation_.body(record.id);
        Setup setup{simulation_, scene_, record};
        for (detail::Feed& feed : record.inputs) {
            feed.wire = setup.fields().wire(feed.field);
        }
        record.figure.reset();
        if (Tunable* tunable = tunable_of(record); tunable != nullptr && tunable->retune(setup, field)) {
            connect(scene_, record);
        } else {
            scene_.rebuild(setup, field);
        }
        scene_.relist(record, field == "parent");
        return {&record, is_placing(field) || simulation_.body(record.id) != body};
    }

    Simulation& simulation_;
    Scene& scene_;
};

}  // namespace

void Simulation::set_field(EntityId entity, std::string_view field, Value value) {
    if (scene_->stepping) {
        throw std::logic_error("a field cannot be set during a step");
    }
    Record& record = scene_->at(entity);
    const auto refusal = [&](const std::string& cause) {
        return FileError({{scene_->file, record.entity->position, Severity::error, cause, name(entity)}});
    };
    const FieldSpec* spec = record.table->find_field(field);
    if (spec == nullptr) {
        throw refusal(backticked(name(entity)) + " has no field " + backticked(field) +
                      did_you_mean(field, names_of(record.table->fields)));
    }

    Entity changed = *record.entity;
    if (value.is_none()) {
        changed.unset(spec->name);
    } else {
        changed.set(spec->name, std::move(value));
    }
    dry_run(*scene_, record, changed, spec->name);
    if (!scene_->has_room_for_layers(Fields{changed, *record.table, setting()})) {
        throw refusal(backticked(spec->name) + " names one layer too many");
    }

    record.entity = std::make_shared<const Entity>(std::move(changed));
    if (spec->name != "editing") {
        Retuning{*this, *scene_}.change(record, spec->name);
    }
}

}  // namespace fulcrum
