#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>
#include <fulcrum/look/color.hpp>

#include <array>
#include <cstdint>

namespace fulcrum {

struct Range {
    float low = 0;
    float high = 0;
};

/// What feeds an input field: a signal, or a constant where `entity` is empty.
struct Wire {
    std::string entity;
    std::string output;
    double constant = 0;
};

/// Splits `entity.output`. Nothing if the text is not of that form.
std::optional<Wire> parse_signal(std::string_view name);

/// A valid entity, read through its kind's table: each field as written, else from its preset, else the
/// default. It borrows both. Asking for a field that the table lacks throws std::invalid_argument.
class Fields {
public:
    Fields(const Entity& entity, const KindTable& table, Setting setting);

    const Entity& entity() const { return entity_; }
    const KindTable& table() const { return table_; }
    Space space() const { return setting_.space; }
    Setting setting() const { return setting_; }

    /// For reading the file that a field names. Throws FileError if the level has no folder yet.
    const Assets& assets() const;

    /// As a file in this space would write it.
    Value value(std::string_view field) const;

    bool flag(std::string_view field) const;
    float number(std::string_view field) const;
    /// For text, a file, a choice, a layer or an entity. None is empty.
    std::string text(std::string_view field) const;
    /// For lines, choices, layers or entities.
    std::vector<std::string> words(std::string_view field) const;
    /// In 2D, z is the default's: 0 for a place, and a depth to draw for a size.
    vec3 vector(std::string_view field) const;
    quat rotation(std::string_view field) const;
    std::optional<Range> range(std::string_view field) const;
    /// For points or an outline. A missing z is 0.
    std::vector<vec3> points(std::string_view field) const;
    std::vector<std::array<std::uint32_t, 3>> triangles(std::string_view field) const;
    std::optional<Color> color(std::string_view field) const;
    Wire wire(std::string_view field) const;

    /// Whether the field's `only_when` holds, if it has one.
    bool matters(std::string_view field) const;

    /// `at` and `rotation`, in the parent's frame if there is a parent.
    Pose local_pose() const;

private:
    const FieldSpec& spec(std::string_view field) const;
    const Value* preset_value(const FieldSpec& spec) const;

    const Entity& entity_;
    const KindTable& table_;
    Setting setting_;
};

/// A vector as a file in this space would write it.
Value to_value(vec3 vector, Space space);

/// A list of up to three numbers as a vector. What it lacks comes from `rest`.
vec3 to_vector(const Value& value, vec3 rest = vec3{0});

/// One angle about z, or three angles, in degrees.
quat to_rotation(const Value& value);

}  // namespace fulcrum
