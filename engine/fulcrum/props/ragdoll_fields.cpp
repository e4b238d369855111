#include <fulcrum/base/text.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/ragdoll_fields.hpp>
#include <fulcrum/rig/model_fields.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace fulcrum::ragdoll_fields {
namespace {

/// In the order of the regions, after the trunk.
constexpr std::array<const char*, region_count - 1> region_inputs{
    "head_muscle", "left_arm_muscle", "right_arm_muscle", "left_leg_muscle", "right_leg_muscle"};

/// In the order of a ball joint's angles.
constexpr std::array<const char*, 3> limit_columns{"spread", "twist", "bend"};

FieldSpec limit_column(const char* name, const char* help) {
    FieldSpec spec = rows::number(name, {}, {-360, 360, "°"}, help);
    spec.type = FieldType::range;
    return spec;
}

void read_cell(std::string_view column, const Value& cell, BoneEdit& edit) {
    const auto is = [&](std::string_view name) { return equal_ignoring_case(column, name); };
    const double* written = cell.get_if<double>();
    const std::optional<float> number =
        written != nullptr ? std::optional{static_cast<float>(*written)} : std::nullopt;
    if (is("removed")) {
        edit.removed = cell == Value{true};
    } else if (is("radius")) {
        edit.radius = number;
    } else if (is("length")) {
        edit.length = number;
    } else if (is("mass")) {
        edit.mass = number;
    } else if (is("muscle")) {
        edit.muscle = number.value_or(1);
    } else if (is("offset")) {
        edit.offset = to_vector(cell);
    }
    for (std::size_t axis = 0; axis < limit_columns.size(); ++axis) {
        if (is(limit_columns.at(axis)) && !cell.is_none()) {
            const vec3 ends = to_vector(cell);
            edit.limits.at(axis) = Limits{radians(ends.x), radians(ends.y)};
        }
    }
}

std::vector<BoneEdit> edits_of(const Fields& fields) {
    std::vector<BoneEdit> edits;
    const Value table = fields.value("bones");
    if (const auto* written = table.get_if<Value::Map>()) {
        for (const auto& [name, cells] : *written) {
            BoneEdit& edit = edits.emplace_back(BoneEdit{name});
            for (const auto& [column, cell] : *cells.get_if<Value::Map>()) {
                read_cell(column, cell, edit);
            }
        }
    }
    return edits;
}

Physique unedited(const Fields& fields) {
    return fit_physique(rig_of(fields), fields.space(), fields.number("mass"));
}

Value rounded(float number, double steps_to_one) {
    return std::max(std::round(number * steps_to_one), 1.0) / steps_to_one;
}

Value::Map fitted_rows(const Fields& fields) {
    Value::Map fitted;
    for (const PhysicalBone& bone : unedited(fields).bones) {
        Value::Map cells{{"radius", rounded(bone.shape.radius, 1000)},
                         {"length", rounded(bone.shape.height, 1000)},
                         {"mass", rounded(bone.mass, 100)}};
        for (int axis = fields.space() == Space::two_d ? 2 : 0; axis < 3 && !fitted.empty(); ++axis) {
            cells.emplace_back(limit_columns.at(axis),
                               Value::List{std::floor(degrees(bone.limits.low[axis])),
                                           std::ceil(degrees(bone.limits.high[axis]))});
        }
        fitted.emplace_back(bone.name, std::move(cells));
    }
    return fitted;
}

FieldSpec bones_row() {
    constexpr rows::Quantity extent{0.001, 100, "m"};
    return {.name = "bones",
            .type = FieldType::table,
            .help = "Changes to the bones that were fitted, by name.",
            .columns = {rows::flag("removed", false, "It has no body, and keeps its animation."),
                        rows::number("radius", {}, extent, "Of its capsule."),
                        rows::number("length", {}, extent, "Of its capsule, from end to end."),
                        rows::vector("offset", {0, 0, 0}, {-100, 100, "m"},
                                     "Moves its capsule: forward, up and right."),
                        rows::number("mass", {}, rows::mass, "In place of its share of the whole."),
                        rows::number("muscle", 1, rows::fraction,
                                     "Scales its strength, and that of all that hang from it."),
                        limit_column("bend", "Forward and back, from standing at ease."),
                        limit_column("spread", "From side to side, in 3D."),
                        limit_column("twist", "About its own length, in 3D.")},
            .inherited_rows = fitted_rows};
}

std::vector<FieldSpec> muscle_rows() {
    const MuscleTuning usual;
    constexpr rows::Quantity frequency{0, 100, "Hz"};
    constexpr rows::Quantity ratio{0, 10};
    std::vector<FieldSpec> made{
        rows::input("muscle", 1, "From 0, limp, to 1, rigid. Under 0.3 it cannot stand.")};
    for (const char* name : region_inputs) {
        made.push_back(rows::input(name, 1, "Scales `muscle` for that part."));
    }
    made.insert(made.end(),
                {rows::number("linear_stiffness", usual.linear_frequency, frequency,
                              "Of the springs that draw the bones to their places, at full strength."),
                 rows::number("linear_damping", usual.linear_damping, ratio,
                              "Of those springs. Under 1 they overshoot."),
                 rows::number("angular_stiffness", usual.angular_frequency, frequency,
                              "Of the springs that turn the joints, at full strength."),
                 rows::number("angular_damping", usual.angular_damping, ratio,
                              "Of those springs. Under 1 they overshoot.")});
    return made;
}

std::vector<FieldSpec> falling_rows() {
    const RagdollTuning usual;
    return {rows::number("knockout", usual.knockout, {0, 1000, "m/s"},
                         "A blow that would give it this speed makes it limp. With 0, none does."),
            rows::number("recovery", usual.recovery, {0.01, 60, "s"},
                         "To regain its strength after a lesser blow."),
            rows::number("down_time", usual.down_time, {0, 3600, "s"}, "The least time that it lies limp.")};
}

std::vector<FieldSpec> skeleton_rows() {
    return {rows::input("physics_weight", 1, "What is drawn: from 0, the animation, to 1, the bodies."),
            rows::flag("ghost", false, "Also draws the pose that its muscles are pulling toward."),
            bones_row()};
}

}  // namespace

void add(KindTable& table, const std::optional<FieldSpec::Condition>& only_when) {
    const std::size_t first = table.fields.size();
    rows::add(table, "Muscles", muscle_rows());
    rows::add(table, "Ragdoll", falling_rows());
    rows::add(table, "Ragdoll", skeleton_rows());
    for (FieldSpec& spec : std::span{table.fields}.subspan(first)) {
        spec.only_when = only_when;
    }
}

std::vector<FieldFault> faults(const Fields& fields) {
    const std::vector<BoneEdit> edits = edits_of(fields);
    if (edits.empty()) {
        return {};
    }
    std::vector<std::string> kept;
    try {
        kept = names_of(unedited(fields).bones);
    } catch (const FileError&) {
        return {};  // That is for `model_faults` to report.
    }
    const std::vector<std::string> names = kept;
    std::vector<FieldFault> found;
    for (const BoneEdit& edit : edits) {
        if (std::ranges::find(names, edit.name) == names.end()) {
            found.push_back(
                {"bones",
                 "there is no physical bone " + backticked(edit.name) + did_you_mean(edit.name, names),
                 Severity::warning});
        } else if (edit.removed) {
            std::erase(kept, edit.name);
        }
    }
    if (kept.empty()) {
        found.push_back({"bones", "every bone is removed; at least one must stay"});
    }
    return found;
}

Physique physique_of(const Fields& fields) {
    return fit_physique(rig_of(fields), fields.space(), fields.number("mass"), edits_of(fields));
}

RagdollTuning tuning_of(const Fields& fields) {
    constexpr float slimness = 6;
    return {.muscles = {fields.number("linear_stiffness"), fields.number("linear_damping"),
                        fields.number("angular_stiffness"), fields.number("angular_damping")},
            .knockout = fields.number("knockout"),
            .recovery = fields.number("recovery"),
            .down_time = fields.number("down_time"),
            .radius = fields.number("height") / slimness,
            .height = fields.number("height")};
}

bool is_tuning(std::string_view field) {
    static const std::vector<std::string> names = [] {
        KindTable table;
        add(table);
        return names_of(table.fields);
    }();
    return field != "bones" && std::ranges::find(names, field) != names.end();
}

Controls::Controls(Setup& setup)
    : muscle_(setup.input("muscle")), physics_weight_(setup.input("physics_weight")),
      shows_ghost_(setup.fields().flag("ghost")) {
    std::ranges::transform(region_inputs, regions_.begin(),
                           [&](const char* name) { return setup.input(name); });
}

Strength Controls::strength(const Simulation& sim) const {
    Strength strength{static_cast<float>(std::clamp(sim.read(muscle_), 0.0, 1.0))};
    std::ranges::transform(regions_, strength.regions.begin() + 1, [&](InputPort port) {
        return static_cast<float>(std::clamp(sim.read(port), 0.0, 1.0));
    });
    return strength;
}

float Controls::physics_weight(const Simulation& sim) const {
    return static_cast<float>(std::clamp(sim.read(physics_weight_), 0.0, 1.0));
}

bool is_grabbed(const Simulation& sim, EntityId entity) {
    return std::ranges::any_of(sim.players(),
                               [&](EntityId player) { return sim.view_of(player, 1).grabbed == entity; });
}

}  // namespace fulcrum::ragdoll_fields
