#pragma once

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/level/value.hpp>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// What a field holds, which decides how it is read, checked and shown in the inspector.
enum class FieldType {
    flag,
    number,
    text,
    choice,     ///< One of `options`.
    choices,    ///< A list of any of `options`.
    vector,     ///< Two numbers in 2D, three in 3D.
    rotation,   ///< One angle in 2D, three in 3D.
    range,      ///< [low, high], or none where the default is none.
    points,     ///< A list of vectors.
    outline,    ///< A list of points: [x, y] in 2D; in 3D, [x, y] or [x, y, z].
    triangles,  ///< A list of [a, b, c], whole numbers that index another field.
    color,      ///< "#rrggbb", or none where the default is none.
    entity,     ///< Another entity's name, or none.
    entities,   ///< A list of entities' names.
    input,      ///< A number, true or false, or a signal's name: `entity.output`.
    layer,      ///< A collision layer's name.
    layers,     ///< A list of them.
    file,       ///< A path from the level's folder, or none. It ends in one of `options`, such as ".glb".
    lines,      ///< A list of texts, which a file writes one under another.
    table,      ///< A map from names to maps of `columns`. With no columns, the kind checks what they hold.
};

class Fields;

/// One row of a field table, from which reading, checking, the inspector and the reference all come.
struct FieldSpec {
    /// The field matters only while another has one of these values.
    struct Condition {
        std::string field;
        std::vector<std::string> values;
        bool in_2d_only = false;  ///< In 3D the field always matters.
    };

    std::string name;
    FieldType type = FieldType::number;
    Value fallback;                    ///< The default. A vector's has three numbers; 2D takes the first two.
    std::optional<Value> fallback_2d;  ///< Where 2D has a default of its own.
    double min = -10'000;              ///< For each number in the value.
    double max = 10'000;
    std::string unit;
    std::vector<std::string> options;
    std::string target_kind;  ///< For a field that names entities: the kind that they must be, if any.
    std::string group;        ///< The inspector's heading.
    std::optional<Condition> only_when;
    std::string help;
    std::vector<FieldSpec> columns;
    /// For a vector or points that are in the parent's axes: a new parent rewrites them, as it does `at`.
    bool in_parent_axes = false;

    // Both are optional, and for the inspector. They are given an entity whose values suit their fields, and
    // may throw FileError.

    /// For text, or a column of text: the values worth choosing, such as the clips of a model.
    std::function<std::vector<std::string>(const Fields&)> suggestions;
    /// For a table: the rows that it may have, each with the cells that hold where none is written.
    std::function<Value::Map(const Fields&)> inherited_rows;
};

enum class OutputType {
    flag,    ///< A signal.
    number,  ///< A signal.
    entity,  ///< A name or null; in traces only.
    point,   ///< A vector or null; in traces only.
    points,  ///< A list of vectors; in traces only.
};

/// Something that an entity reports in play. Wires can carry those that are signals.
struct OutputSpec {
    std::string name;
    OutputType type = OutputType::number;
    std::string help;

    bool is_signal() const { return type == OutputType::flag || type == OutputType::number; }
};

/// Other defaults for some fields, chosen by the entity's `preset` field.
struct Preset {
    std::string name;
    Value::Map values;
};

/// A mistake that no single field's type or range shows.
struct FieldFault {
    std::string field;
    std::string cause;
    Severity severity = Severity::error;
};

/// All that a file can say about one kind of entity.
struct KindTable {
    std::string name;
    std::string category;  ///< The palette's heading.
    std::string help;
    std::vector<FieldSpec> fields;
    std::vector<OutputSpec> outputs;
    std::vector<Preset> presets;
    /// Optional. Called only once every field has the right type and is in range.
    std::function<std::vector<FieldFault>(const Fields&)> check;

    /// Null if there is none. Letter case does not matter.
    const FieldSpec* find_field(std::string_view field) const;
    const OutputSpec* find_output(std::string_view output) const;
};

/// The names of some fields, outputs or presets.
template <typename Row>
std::vector<std::string> names_of(const std::vector<Row>& rows) {
    std::vector<std::string> names;
    names.reserve(rows.size());
    for (const Row& row : rows) {
        names.push_back(row.name);
    }
    return names;
}

/// The kinds that levels may use.
class Schema {
public:
    /// Null if there is none. Letter case does not matter.
    const KindTable* find(std::string_view kind) const;

    const std::vector<std::shared_ptr<const KindTable>>& tables() const { return tables_; }

    /// Puts `at`, `rotation`, `parent` and `editing` before the table's own fields, and `preset` too if it
    /// has presets and no such field. Throws std::invalid_argument if a name is taken, or a default or a
    /// preset does not suit its field.
    const KindTable& add(KindTable table);

private:
    std::vector<std::shared_ptr<const KindTable>> tables_;
};

}  // namespace fulcrum
