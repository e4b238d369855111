#include <fulcrum/sim/prop.hpp>
#include <fulcrum/view/framer_choice.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum {

Framing FramerChoice::update(const Simulation& sim, vec3 place) {
    if (!std::ranges::equal(searched_, sim.entities())) {
        searched_.assign(sim.entities().begin(), sim.entities().end());
        framers_ = searched_;
        std::erase_if(framers_, [&sim](EntityId entity) { return sim.prop_as<Framer>(entity) == nullptr; });
    }

    EntityId around;
    EntityId kept;
    float smallest = std::numeric_limits<float>::infinity();
    for (const EntityId entity : framers_) {
        const Aabb region = sim.prop_as<Framer>(entity)->region();
        const vec3 level_with_it{place.x, region.centre().y, place.z};
        if (const float size = glm::length(region.size());
            overlaps(region, {place, place}) && size < smallest) {
            smallest = size;
            around = entity;
        } else if (entity == chosen_ && overlaps(region, {level_with_it, level_with_it})) {
            kept = entity;
        }
    }
    chosen_ = around ? around : kept;
    return chosen_ ? sim.prop_as<Framer>(chosen_)->framing() : Framing{};
}

Framing framing_for_two(Framing framing, vec2 apart, float aspect) {
    constexpr vec2 room_around{10, 10};
    const vec2 needed = glm::abs(apart) + room_around;
    const float height = std::max(needed.y, needed.x / aspect);
    framing.height = std::max(framing.height, height);
    framing.look_ahead = 0;
    framing.bounds.reset();  // They may be in different regions.
    return framing;
}

}  // namespace fulcrum
