#include <fulcrum/sim/scene.hpp>
#include <fulcrum/sim/setup.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace fulcrum {

Setup::Setup(Simulation& simulation, detail::Scene& scene, detail::Record& record)
    : simulation_(simulation), scene_(scene), record_(record),
      fields_(*record.entity, *record.table, {scene.world.space(), scene.assets.get()}) {}

EntityId Setup::id() const {
    return record_.id;
}

Pose Setup::pose() const {
    return scene_.base_pose(record_);
}

quat Setup::parent_axes() const {
    return record_.parent ? simulation_.pose(record_.parent).rotation : no_rotation;
}

BodyId Setup::carrier() const {
    return record_.carrier;
}

Pose Setup::carrier_pose() const {
    return record_.carrier ? scene_.world.pose(record_.carrier) : Pose{};
}

Filter Setup::filter() const {
    return {.layer = scene_.layer_bit(fields_.text("layer")), .ignores = layers("ignores")};
}

Layers Setup::layers(std::string_view field) const {
    Layers bits = 0;
    for (const std::string& name : fields_.words(field)) {
        bits |= scene_.layer_bit(name);
    }
    return bits;
}

BodyId Setup::add_body(BodyDef def) {
    if (record_.body) {
        throw std::logic_error("an entity has one body at most");
    }
    for (Part& part : def.parts) {
        part.tag = tag_of(record_.id);
        record_.lowest = std::min(record_.lowest, bounds(part.shape, def.pose * part.pose).low.y);
    }
    record_.body_moves = def.type != BodyType::fixed;
    record_.is_character = def.type == BodyType::character;
    if (record_.spare && def.type == BodyType::fixed && scene_.world.pose(record_.spare) == def.pose) {
        record_.body = std::exchange(record_.spare, BodyId{});
        scene_.world.set_parts(record_.body, std::move(def.parts));
        scene_.world.set_filter(record_.body, def.filter);
    } else {
        record_.body = scene_.world.add_body(std::move(def));
    }
    return record_.body;
}

BodyId Setup::add_limb(BodyDef def) {
    for (Part& part : def.parts) {
        part.tag = tag_of(record_.id);
    }
    const BodyId limb = record_.limbs.emplace_back(scene_.world.add_body(std::move(def)));
    scene_.by_body.emplace(limb, record_.id);
    return limb;
}

void Setup::join_carrier(std::vector<Part> parts) {
    const auto present = scene_.world.parts(record_.carrier);
    std::vector<Part> all(present.begin(), present.end());
    for (Part& part : parts) {
        record_.lowest = std::min(record_.lowest, bounds(part.shape, pose() * part.pose).low.y);
        part.pose = record_.mount * part.pose;
        part.tag = tag_of(record_.id);
        all.push_back(std::move(part));
    }
    scene_.world.set_parts(record_.carrier, std::move(all));
    record_.joined = true;
}

InputPort Setup::input(std::string_view field) {
    std::vector<detail::Feed>& feeds = record_.inputs;
    const auto index = std::ranges::find(feeds, field, &detail::Feed::field) - feeds.begin();
    if (index == std::ssize(feeds)) {
        feeds.push_back({std::string(field), fields_.wire(field)});
    }
    return {record_.id, static_cast<std::uint32_t>(index)};
}

void Setup::reaches_down_by(float distance) {
    record_.lowest -= std::max(distance, 0.0F);
}

}  // namespace fulcrum
