#pragma once

// Reading YAML by field tables, as levels and runs both do.

#include <fulcrum/base/findings.hpp>
#include <fulcrum/geometry/math.hpp>
#include <fulcrum/level/schema.hpp>
#include <fulcrum/level/yaml_document.hpp>

#include <optional>

namespace fulcrum::yaml {

/// Throws FileError unless the document is a map whose `fulcrum` is a version that this build reads.
/// `what` is "level", "run" or "project".
void check_format(const Document& document, std::string_view what);

/// The first entry of a map with this key, in any letter case.
std::optional<Entry> find_entry(const Node& map, std::string_view key);

/// Whether a document's root is that of a run, and not of a level.
bool is_run(const Node& root);

/// Whether a document is a project of ours, by its keys or else by its file's name.
bool is_project(const Document& document);

/// A node as the value of a field: `123` is text where text is wanted, and a choice is spelled as its table
/// spells it. A value that does not suit the field comes back as it is.
Value read_value(const Node& node, const FieldSpec& spec, const Document& document);

/// The value of a field of lines that is written as one text.
Value::List lines_of(std::string_view text);

/// The end of a message about an unknown key, which says how to mend it; or empty.
std::string key_hint(std::string_view key, const std::vector<std::string>& known);

/// A map with a fixed set of keys. Those that are unknown or written twice are reported.
class Form {
public:
    /// `what` names the map in messages: "a run".
    Form(const Document& document, const Node& map, const std::vector<std::string>& keys,
         std::string_view what, Findings& findings);

    /// Null if it is not written.
    const Entry* find(std::string_view key) const;

    /// Nothing if the field is not written, or is bad, which is reported.
    std::optional<Value> get(const FieldSpec& spec, Space space = Space::two_d) const;

private:
    const Document& document_;
    Findings& findings_;
    std::vector<Entry> entries_;
};

}  // namespace fulcrum::yaml
