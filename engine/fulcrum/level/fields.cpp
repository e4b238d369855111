#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/world_pose.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <span>
#include <stdexcept>

namespace fulcrum {
namespace {

/// None is an empty list.
std::span<const Value> items_of(const Value& value) {
    const auto* items = value.get_if<Value::List>();
    return items == nullptr ? std::span<const Value>{} : *items;
}

float float_or(const Value& value, float otherwise) {
    const auto* number = value.get_if<double>();
    const bool fits = number != nullptr && std::abs(*number) <= std::numeric_limits<float>::max();
    return fits ? static_cast<float>(*number) : otherwise;
}

/// A choice is spelled as its table spells it, however it was set.
std::string word_of(const Value& value, const FieldSpec& spec) {
    const auto* word = value.get_if<std::string>();
    if (word == nullptr) {
        return {};
    }
    for (const std::string& option : spec.options) {
        if (equal_ignoring_case(option, *word)) {
            return option;
        }
    }
    return *word;
}

}  // namespace

std::optional<Wire> parse_signal(std::string_view name) {
    const std::size_t dot = name.find('.');
    if (dot == std::string_view::npos || !is_valid_entity_name(name.substr(0, dot)) ||
        !is_valid_name(name.substr(dot + 1))) {
        return std::nullopt;
    }
    return Wire{std::string(name.substr(0, dot)), std::string(name.substr(dot + 1))};
}

Fields::Fields(const Entity& entity, const KindTable& table, Setting setting)
    : entity_(entity), table_(table), setting_(setting) {}

const Assets& Fields::assets() const {
    if (setting_.assets == nullptr) {
        throw FileError({}, {}, "paths start from the level's folder, so save the level first");
    }
    return *setting_.assets;
}

const FieldSpec& Fields::spec(std::string_view field) const {
    const FieldSpec* found = table_.find_field(field);
    if (found == nullptr) {
        throw std::invalid_argument(fmt::format("kind `{}` has no field `{}`", table_.name, field));
    }
    return *found;
}

const Value* Fields::preset_value(const FieldSpec& spec) const {
    if (table_.presets.empty() || spec.name == "preset") {
        return nullptr;
    }
    const std::string chosen = text("preset");
    for (const Preset& preset : table_.presets) {
        for (const auto& [field, given] : preset.values) {
            if (preset.name == chosen && equal_ignoring_case(field, spec.name)) {
                return &given;
            }
        }
    }
    return nullptr;
}

Value Fields::value(std::string_view field) const {
    const FieldSpec& row = spec(field);
    if (const Value* written = entity_.find(field)) {
        return *written;
    }
    // A preset that the entity names says more about it than the project does.
    const Value* preset = preset_value(row);
    if (preset == nullptr || entity_.find("preset") == nullptr) {
        if (std::optional<Value> given = project_default(table_, row, setting_)) {
            return std::move(*given);
        }
    }
    return preset == nullptr ? default_value(row, space()) : in_space(*preset, row.type, space());
}

bool Fields::flag(std::string_view field) const {
    return std::get<bool>(value(field).data);
}

float Fields::number(std::string_view field) const {
    return static_cast<float>(std::get<double>(value(field).data));
}

std::string Fields::text(std::string_view field) const {
    return word_of(value(field), spec(field));
}

std::vector<std::string> Fields::words(std::string_view field) const {
    const Value list = value(field);
    std::vector<std::string> found;
    for (const Value& item : items_of(list)) {
        found.push_back(word_of(item, spec(field)));
    }
    return found;
}

vec3 Fields::vector(std::string_view field) const {
    const FieldSpec& row = spec(field);
    vec3 fallback = to_vector(row.fallback);
    if (space() == Space::two_d && row.fallback_2d) {
        fallback = to_vector(*row.fallback_2d, fallback);
    }
    return to_vector(value(field), fallback);
}

quat Fields::rotation(std::string_view field) const {
    return to_rotation(value(field));
}

std::optional<Range> Fields::range(std::string_view field) const {
    const Value ends = value(field);
    if (ends.is_none()) {
        return std::nullopt;
    }
    const vec3 numbers = to_vector(ends);
    return Range{numbers.x, numbers.y};
}

std::vector<vec3> Fields::points(std::string_view field) const {
    const Value list = value(field);
    std::vector<vec3> found;
    for (const Value& item : items_of(list)) {
        found.push_back(to_vector(item));
    }
    return found;
}

std::vector<std::array<std::uint32_t, 3>> Fields::triangles(std::string_view field) const {
    const Value list = value(field);
    std::vector<std::array<std::uint32_t, 3>> found;
    for (const Value& item : items_of(list)) {
        const auto corner = [&item](std::size_t i) {
            return static_cast<std::uint32_t>(std::get<double>(std::get<Value::List>(item.data).at(i).data));
        };
        found.push_back({corner(0), corner(1), corner(2)});
    }
    return found;
}

std::optional<Color> Fields::color(std::string_view field) const {
    constexpr int hexadecimal = 16;
    const std::string code = text(field);
    if (code.empty()) {
        return std::nullopt;
    }
    return Color::hex(static_cast<std::uint32_t>(std::stoul(code.substr(1), nullptr, hexadecimal)));
}

Wire Fields::wire(std::string_view field) const {
    const Value source = value(field);
    if (const auto* name = source.get_if<std::string>()) {
        return parse_signal(*name).value_or(Wire{});
    }
    if (const auto* constant = source.get_if<double>()) {
        return {.constant = *constant};
    }
    return {.constant = source == Value(true) ? 1.0 : 0.0};
}

bool Fields::matters(std::string_view field) const {
    const auto& condition = spec(field).only_when;
    if (!condition || (condition->in_2d_only && space() == Space::three_d)) {
        return true;
    }
    const Value actual = value(condition->field);
    const auto* word = actual.get_if<std::string>();
    const std::string spelled = word == nullptr ? to_yaml(actual) : *word;
    return std::any_of(
        condition->values.begin(), condition->values.end(),
        [&spelled](const std::string& wanted) { return equal_ignoring_case(wanted, spelled); });
}

Pose Fields::local_pose() const {
    return fulcrum::local_pose(entity_, space());
}

Value to_value(vec3 vector, Space space) {
    vector += vec3{0};  // Turns -0 into 0.
    if (space == Space::two_d) {
        return Value::List{vector.x, vector.y};
    }
    return Value::List{vector.x, vector.y, vector.z};
}

vec3 to_vector(const Value& value, vec3 rest) {
    const auto items = items_of(value);
    for (int axis = 0; axis < vec3::length() && axis < std::ssize(items); ++axis) {
        rest[axis] = float_or(items[axis], rest[axis]);
    }
    return rest;
}

quat to_rotation(const Value& value) {
    return rotation_from_degrees(to_vector(value, {0, 0, float_or(value, 0)}));
}

}  // namespace fulcrum
