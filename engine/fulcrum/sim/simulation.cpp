// What can be asked of a Simulation.

#include <fulcrum/sim/scene.hpp>
#include <fulcrum/sim/wiring.hpp>

#include <stdexcept>

namespace fulcrum {
namespace {

/// How far below the lowest entity the fall limit lies.
constexpr float fall_margin = 15;

double as_signal(const OutputValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? 1 : 0;
    }
    const double* number = std::get_if<double>(&value);
    return number != nullptr ? *number : 0;
}

}  // namespace

const Input& Simulation::input(EntityId player) const {
    return scene_->at(player).input;
}

Space Simulation::space() const {
    return scene_->world.space();
}

const Kinds& Simulation::kinds() const {
    return scene_->kinds;
}

Setting Simulation::setting() const {
    return {space(), scene_->assets.get()};
}

int Simulation::rate() const {
    return scene_->rate;
}

float Simulation::dt() const {
    return 1 / static_cast<float>(scene_->rate);
}

std::int64_t Simulation::tick() const {
    return scene_->tick;
}

double Simulation::time() const {
    return static_cast<double>(scene_->tick) / scene_->rate;
}

EntityId Simulation::find(std::string_view name) const {
    if (const auto entity = try_find(name)) {
        return *entity;
    }
    throw std::out_of_range("there is no entity called `" + std::string(name) + "`");
}

std::optional<EntityId> Simulation::try_find(std::string_view name) const {
    const auto named = scene_->by_name.find(name);
    return named != scene_->by_name.end() ? std::optional{named->second} : std::nullopt;
}

bool Simulation::contains(EntityId entity) const {
    return scene_->records.contains(entity);
}

std::span<const EntityId> Simulation::entities() const {
    return scene_->listed;
}

std::span<const EntityId> Simulation::players() const {
    return scene_->players;
}

std::span<const EntityId> Simulation::characters() const {
    return scene_->characters;
}

const std::string& Simulation::name(EntityId entity) const {
    return scene_->at(entity).entity->name;
}

const KindTable& Simulation::kind(EntityId entity) const {
    return *scene_->at(entity).table;
}

const Entity& Simulation::description(EntityId entity) const {
    return *scene_->at(entity).entity;
}

Pose Simulation::pose(EntityId entity) const {
    return scene_->pose(scene_->at(entity));
}

vec3 Simulation::velocity(EntityId entity) const {
    const detail::Record& record = scene_->at(entity);
    if (const auto own = record.prop ? record.prop->velocity() : std::nullopt) {
        return *own;
    }
    if (!record.moves()) {
        return vec3{0};
    }
    const BodyId body = record.body_moves ? record.body : record.carrier;
    return scene_->world.state(body).velocity_at(scene_->pose(record).position);
}

bool Simulation::moves(EntityId entity) const {
    return scene_->at(entity).moves();
}

SignalId Simulation::signal(std::string_view name) const {
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos) {
        if (const auto found = find_signal(*scene_, name.substr(0, dot), name.substr(dot + 1))) {
            return *found;
        }
    }
    throw std::out_of_range("there is no signal called `" + std::string(name) + "`");
}

double Simulation::value(SignalId signal) const {
    return as_signal(output(signal.entity, signal.output));
}

bool Simulation::is_on(SignalId signal) const {
    return value(signal) >= on_threshold;
}

OutputValue Simulation::output(EntityId entity, std::size_t row) const {
    const detail::Record& record = scene_->at(entity);
    if (row >= record.table->outputs.size()) {
        throw std::out_of_range("`" + record.entity->name + "` has no such output");
    }
    return record.prop ? record.prop->output(row) : OutputValue{};
}

double Simulation::read(InputPort port) const {
    const detail::Feed& feed = scene_->at(port.entity).inputs.at(port.index);
    if (feed.wire.entity.empty()) {
        return feed.wire.constant;
    }
    return feed.signal && contains(feed.signal->entity) ? value(*feed.signal) : 0;
}

std::span<const Event> Simulation::events() const {
    return scene_->events;
}

std::uint64_t Simulation::hash() const {
    Hasher hasher;
    hasher.add(scene_->tick);
    scene_->world.hash(hasher);
    for (const detail::Record* record : scene_->active) {
        record->prop->hash(hasher);
        for (std::size_t row = 0; row < record->table->outputs.size(); ++row) {
            hasher.add(as_signal(record->prop->output(row)));
        }
    }
    return hasher.value();
}

World& Simulation::world() {
    return scene_->world;
}

const World& Simulation::world() const {
    return scene_->world;
}

Prop* Simulation::prop(EntityId entity) const {
    return scene_->at(entity).prop.get();
}

EntityId Simulation::tagged(std::uint32_t tag) const {
    return scene_->tagged(tag).id;
}

EntityId Simulation::owner(BodyId body) const {
    const auto owned = scene_->by_body.find(body);
    return owned != scene_->by_body.end() ? owned->second : EntityId{};
}

BodyId Simulation::body(EntityId entity) const {
    const detail::Record& record = scene_->at(entity);
    return record.joined ? record.carrier : record.body;
}

float Simulation::fall_limit() const {
    return scene_->lowest - fall_margin;
}

}  // namespace fulcrum
