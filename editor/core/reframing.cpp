#include <editor/core/edits.hpp>
#include <editor/core/reframing.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <cmath>

namespace fulcrum::editor {
namespace {

/// In radians. Less than this is float noise.
constexpr float least_turn = 1e-6F;

/// Adds in doubles, so that a number that is finer than `tidy` comes back as it was when the shift is undone.
void shift_place(Entity& entity, vec3 offset, Space space) {
    constexpr double steps_in_a_unit = 1e9;
    const Value shift = tidy_value(offset, space);
    if (shift == tidy_value(vec3{0}, space)) {
        return;
    }
    Value::List numbers = *shift.get_if<Value::List>();
    const Value* at = entity.find("at");
    const auto* written = at != nullptr ? at->get_if<Value::List>() : nullptr;
    for (std::size_t axis = 0; written != nullptr && axis < std::min(written->size(), numbers.size());
         ++axis) {
        if (const auto* number = (*written)[axis].get_if<double>()) {
            const double sum = *number + *numbers[axis].get_if<double>();
            numbers[axis] = std::round(sum * steps_in_a_unit) / steps_in_a_unit + 0.0;
        }
    }
    entity.set("at", std::move(numbers));
}

void turn_offsets(Entity& entity, const KindTable& table, quat turn, Space space) {
    const auto turned = [&](const Value& offset) { return tidy_value(turn * to_vector(offset), space); };
    for (const FieldSpec& spec : table.fields) {
        if (!spec.in_parent_axes) {
            continue;
        }
        const Value before = Fields(entity, table, space).value(spec.name);
        const auto* items = before.get_if<Value::List>();
        if (items == nullptr || value_fault(before, spec, space)) {
            continue;
        }
        Value after = turned(before);
        if (spec.type != FieldType::vector) {
            Value::List points;
            for (const Value& point : *items) {
                points.push_back(turned(point));
            }
            after = std::move(points);
        }
        if (after != before) {
            entity.set(spec.name, std::move(after));
        }
    }
}

}  // namespace

void set_local_pose(Entity& entity, const Pose& pose, Space space) {
    entity.set("at", tidy_value(pose.position, space));
    const vec3 angles = degrees_from_rotation(pose.rotation);
    const bool turned = tidy(angles.x) != 0 || tidy(angles.y) != 0 || tidy(angles.z) != 0;
    if (turned || entity.find("rotation") != nullptr) {
        entity.set("rotation", space == Space::two_d ? Value(tidy(angles.z)) : tidy_value(angles, space));
    }
}

void reframe(Entity& entity, const Pose& from, const Pose& to, const Schema& schema, Space space) {
    const Pose change = inverse(to) * from;
    if (glm::length(rotation_vector(change.rotation)) < least_turn) {
        shift_place(entity, change.position, space);
        return;
    }
    set_local_pose(entity, change * local_pose(entity, space), space);
    if (const KindTable* table = schema.find(entity.kind)) {
        turn_offsets(entity, *table, change.rotation, space);
    }
}

Pose frame_of_children(const Stage& stage, std::string_view parent) {
    const StageItem* item = parent.empty() ? nullptr : stage.find(parent);
    return item != nullptr ? item->pose * item->look->seat : Pose{};
}

void write_parent(Entity& entity, std::string_view parent) {
    if (parent.empty()) {
        entity.unset("parent");
    } else {
        entity.set("parent", std::string(parent));
    }
}

}  // namespace fulcrum::editor
