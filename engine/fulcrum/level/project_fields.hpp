#pragma once

// What a project's `defaults` and `variables` may hold.

#include <fulcrum/base/findings.hpp>
#include <fulcrum/level/project.hpp>

namespace fulcrum {

namespace yaml {
struct Entry;
}

/// A project's own keys that hold one value.
std::vector<FieldSpec> project_fields();

/// Why this cannot be a project's `executable`; nothing if it can. A path would let a project that came from
/// someone else ship any file of this machine.
std::optional<std::string> executable_fault(std::string_view name);

/// False for a field that is each entity's own, or names another.
bool can_have_default(const FieldSpec& spec, const KindTable& table);

/// Why a value cannot be a project's default for this field; nothing if it can. Vectors may have two numbers
/// or three.
std::optional<std::string> default_fault(const Value& value, const FieldSpec& spec, const KindTable& table);

/// A project's default for a field, as a level in this space would write it. Nothing if it gives none.
std::optional<Value> project_default(const KindTable& table, const FieldSpec& spec, Setting setting);

/// Reads the `variables` of a project or a run. `entry` may be null. Mistakes are reported and left out.
Variables read_variables(const yaml::Entry* entry, Findings& findings);

Value::Map to_map(const Variables& variables);

}  // namespace fulcrum
