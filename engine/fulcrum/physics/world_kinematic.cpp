// Taking a body from the solver, and giving it back.

#include <fulcrum/physics/world_impl.hpp>

namespace fulcrum {

void World::set_type(BodyId body, BodyType type) {
    const auto can_change = [](BodyType each) {
        return each == BodyType::dynamic || each == BodyType::kinematic;
    };
    require(can_change(this->type(body)) && can_change(type),
            "a body can change only between dynamic and kinematic");
    if (this->type(body) == type) {
        return;
    }
    const BodyRecord& record = impl_->bodies.at(body);
    while (!record.motors.empty()) {
        remove(record.motors.back());
    }
    for (const JointId joint : std::vector{record.joints}) {
        if (impl_->joints[joint].setup.body == body) {
            remove(joint);
        }
    }
    impl_->rebuild(body, [type](BodyRecord& changed) {
        changed.def.type = type;
        changed.def.velocity = type == BodyType::dynamic ? changed.def.velocity : Velocity{};
        changed.target.reset();
    });
}

Pose World::destination(BodyId body) const {
    const BodyRecord& record = impl_->bodies.at(body);
    return record.target.value_or(record.def.pose);
}

}  // namespace fulcrum
