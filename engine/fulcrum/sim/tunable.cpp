#include <fulcrum/sim/tunable.hpp>

#include <utility>

namespace fulcrum {

void refit_body(World& world, BodyId body, EntityId entity, std::vector<Part> parts) {
    for (Part& part : parts) {
        part.tag = tag_of(entity);
    }
    for (const Part& part : world.parts(body)) {
        if (part.tag != tag_of(entity)) {
            parts.push_back(part);
        }
    }
    world.set_parts(body, std::move(parts));
}

}  // namespace fulcrum
