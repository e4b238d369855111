// Building a Simulation, and stepping it.

#include <fulcrum/level/validator.hpp>
#include <fulcrum/sim/scene.hpp>
#include <fulcrum/sim/wiring.hpp>

#include <cmath>
#include <stdexcept>

namespace fulcrum {
namespace {

using detail::Record;
using detail::Scene;

/// A scene knows only the level's file, and a member is written in its prefab's.
std::vector<Diagnostic> located(std::vector<Diagnostic> diagnostics, const Level& level,
                                const Expansion& expansion) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (const auto row = expansion.row_of(diagnostic.entity); row && diagnostic.file == level.file) {
            expansion.locate(diagnostic, *row);
        }
    }
    return diagnostics;
}

/// By index, because a hook may spawn.
void for_each_prop(Scene& scene, void (Prop::*hook)()) {
    const std::size_t count = scene.active.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (const Record& record = *scene.active[index]; !record.is_idle) {
            (*record.prop.*hook)();
        }
    }
}

void sense_all(Scene& scene, float fall_limit) {
    const std::size_t count = scene.active.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (const Record& record = *scene.active[index];
            !record.is_idle || scene.pose(record).position.y < fall_limit) {
            record.prop->sense();
        }
    }
}

/// For drawing between this step and the last.
[[gnu::flatten]] void remember_poses(Scene& scene) {
    for (Record* record : scene.moving) {
        record->pose_before = scene.pose(*record);
        if (record->carrier) {
            record->base_before = scene.base_pose(*record);
        }
    }
}

void settle_signals(Scene& scene) {
    if (!scene.settle_order) {
        scene.settle_order = wire_order(scene);
    }
    // A spawn discards the order, so the hooks are called from a list that is not the scene's.
    std::vector<Record*> order;
    order.swap(*scene.settle_order);
    for (Record* record : order) {
        record->prop->settle();
    }
    if (scene.settle_order) {
        order.swap(*scene.settle_order);
    }
}

/// By index, because a hook may remove a body, and its contacts with it.
[[gnu::flatten]] void report_contacts(const Scene& scene) {
    for (std::size_t index = 0; index < scene.world.contacts().size(); ++index) {
        const Contact contact = scene.world.contacts()[index];
        const auto tell = [&](std::uint32_t tag, const PropContact& told) {
            if (const Record* record = scene.tagged(tag).record;
                record != nullptr && record->prop && !record->is_idle) {
                record->prop->on_contact(told);
            }
        };
        tell(contact.tag_a,
             {scene.tagged(contact.tag_b).id, contact.b, contact.point, contact.normal, contact.impulse});
        tell(contact.tag_b,
             {scene.tagged(contact.tag_a).id, contact.a, contact.point, -contact.normal, contact.impulse});
    }
}

}  // namespace

Simulation::Simulation(const Level& level, const Kinds& kinds, SimulationOptions options) {
    if (options.rate < min_step_rate || options.rate > max_step_rate) {
        throw std::invalid_argument("the rate must be from 20 to 1000 steps a second");
    }
    Validator validator(kinds);
    if (std::vector<Diagnostic> diagnostics = validator.check(level); has_errors(diagnostics)) {
        throw FileError(std::move(diagnostics));
    }
    scene_ = std::make_unique<Scene>(level, kinds, options);
    try {
        scene_->add(*this, validator.expansion().standing_alone());
    } catch (const FileError& refusal) {
        throw FileError(located(refusal.diagnostics(), level, validator.expansion()));
    }
    settle_signals(*scene_);
}

Simulation::~Simulation() = default;

void Simulation::set_input(EntityId player, const Input& input) {
    if (!all_finite(vec3{input.move, 0} + input.aim + input.look + input.turn + input.push)) {
        throw std::invalid_argument("an input's numbers must be finite");
    }
    scene_->at(player).input = input;
}

void Simulation::step() {
    Scene& scene = *scene_;
    scene.events.clear();
    remember_poses(scene);

    scene.stepping = true;
    for_each_prop(scene, &Prop::drive);
    for_each_prop(scene, &Prop::resist);
    scene.world.step(dt());
    ++scene.tick;
    report_contacts(scene);
    for_each_prop(scene, &Prop::move);
    sense_all(scene, fall_limit());
    settle_signals(scene);
    scene.stepping = false;

    for (const EntityId entity : std::exchange(scene.doomed, {})) {
        if (contains(entity)) {
            scene.remove(entity);
        }
    }
}

void Simulation::set_idle(EntityId entity, bool idle) {
    scene_->at(entity).is_idle = idle;
}

void Simulation::emit(const Event& event) {
    scene_->events.push_back(event);
}

}  // namespace fulcrum
