#include <editor/core/draft.hpp>
#include <editor/core/edits.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/validate.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

/// What tidying alone can do to a number.
constexpr double tidying_error = 5.5e-4;

Value with_old_numbers(const Value& value, const Value& old, const FieldSpec& spec) {
    if (const auto* number = value.get_if<double>()) {
        const auto* before = old.get_if<double>();
        const bool stays = before != nullptr && std::abs(*number - *before) < tidying_error;
        return stays ? *before : std::clamp(*number, spec.min, spec.max);
    }
    const auto* items = value.get_if<Value::List>();
    if (items == nullptr) {
        return value;
    }
    const auto* before = old.get_if<Value::List>();
    const bool matched = before != nullptr && before->size() == items->size();
    Value::List kept;
    for (std::size_t index = 0; index < items->size(); ++index) {
        kept.push_back(with_old_numbers((*items)[index], matched ? (*before)[index] : Value{}, spec));
    }
    return kept;
}

/// For `at` and `rotation`, which even an entity of an unknown kind has.
Value old_placing(const Entity& entity, const std::string& field, Space space) {
    if (const Value* written = entity.find(field)) {
        return *written;
    }
    return field == "rotation" && space == Space::two_d ? Value(0) : tidy_value(vec3{0}, space);
}

}  // namespace

std::optional<Fields> fields_of(const Workspace& workspace, const Entity& entity) {
    const KindTable* table = workspace.kinds().find(entity.kind);
    const auto is_unreadable = [&](const Field& field) {
        const FieldSpec* spec = table->find_field(field.name);
        return spec != nullptr && value_fault(field.value, *spec, workspace.space());
    };
    if (table == nullptr || std::ranges::any_of(entity.fields, is_unreadable)) {
        return std::nullopt;
    }
    return Fields(entity, *table, workspace.document.level().setting());
}

Handles handles_of(const Workspace& workspace, const Fields& fields) {
    Handles handles;
    try {
        workspace.kinds().add_handles(fields, handles);
    } catch (const FileError&) {
        return {};  // The problems panel tells of the file that is missing.
    }
    return handles;
}

Appearance look_of(const Workspace& workspace, const Entity& entity) {
    return appearance_of(std::make_shared<const Entity>(entity), workspace.kinds(),
                         workspace.document.level().setting());
}

Value rotation_value(quat rotation, Space space) {
    vec3 angles = degrees_from_rotation(rotation);
    for (int axis = 0; axis < 3; ++axis) {
        angles[axis] = tidy(angles[axis]) == -180 ? 180 : angles[axis];
    }
    return space == Space::two_d ? Value(tidy(angles.z)) : tidy_value(angles, space);
}

void Draft::write(const StageItem& item, const std::string& field, const Value& value) {
    const Entity& entity = *item.look->entity;
    const auto fields = fields_of(workspace_, entity);
    const Value old = fields ? fields->value(field) : old_placing(entity, field, workspace_.space());
    const FieldSpec any_place{.min = -max_coordinate, .max = max_coordinate};
    Value kept = with_old_numbers(value, old, fields ? *fields->table().find_field(field) : any_place);
    if (kept != old) {
        working_copy(item).set(field, kept);
        edits_.push_back({entity.name, field, std::move(kept)});
    }
}

void Draft::write(const StageItem& item, const std::string& field, vec3 vector) {
    write(item, field, tidy_value(vector, workspace_.space()));
}

void Draft::reset(const StageItem& item, const std::string& field) {
    working_copy(item).unset(field);
    edits_.push_back({item.name(), field, std::nullopt});
}

Entity& Draft::working_copy(const StageItem& item) {
    return copies_.try_emplace(item.name(), Copy{*item.look->entity, !item.look->is_marker})
        .first->second.entity;
}

Entity Draft::edited(const StageItem& item) const {
    const auto found = copies_.find(item.name());
    return found != copies_.end() ? found->second.entity : *item.look->entity;
}

std::optional<std::string> Draft::preview(std::string label) {
    const Level& level = workspace_.document.committed();
    for (const auto& [name, copy] : copies_) {
        if (!copy.was_sound) {
            continue;
        }
        for (const Diagnostic& problem : validate(copy.entity, workspace_.kinds(), level.setting())) {
            if (problem.severity == Severity::error) {
                return problem.cause;
            }
        }
    }
    workspace_.document.preview({std::move(label), with_edits(level, edits_)});
    return std::nullopt;
}

}  // namespace fulcrum::editor
