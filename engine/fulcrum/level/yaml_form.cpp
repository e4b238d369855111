#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/level/yaml_scalar.hpp>
#include <fulcrum/level/yaml_scan.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::yaml {
namespace {

bool says_none(const Node& node) {
    return node.resolved().plain && equal_ignoring_case(node.resolved().text, "none");
}

Value read_word(const Node& node, const FieldSpec& spec) {
    if (!node.is_scalar() || node.is_none()) {
        return node.value();
    }
    const std::string_view text = node.resolved().text;
    for (const std::string& option : spec.options) {
        if (equal_ignoring_case(option, text)) {
            return option;
        }
    }
    return std::string(text);
}

Value read_words(const Node& node, const FieldSpec& spec) {
    if (!node.is_list()) {
        return says_none(node) ? Value::List{} : node.value();
    }
    Value::List words;
    for (const Node* item : node.children()) {
        words.push_back(read_word(*item, spec));
    }
    return words;
}

/// A list of texts, or one text of several lines, as `|` writes it. Each is taken letter for letter.
Value read_lines(const Node& node) {
    if (node.is_list()) {
        Value::List lines;
        for (const Node* item : node.children()) {
            const bool is_text = item->is_scalar() && !item->is_none();
            lines.push_back(is_text ? Value{std::string(item->resolved().text)} : item->value());
        }
        return lines;
    }
    if (!node.is_scalar() || node.is_none()) {
        return node.value();
    }
    return lines_of(node.resolved().text);
}

/// To YAML, `color: #aabbcc` is no colour and a comment. To its author it is the colour.
Value read_color(const Node& node, std::string_view text) {
    if (node.begin == node.end) {
        const std::size_t start = text.find_first_not_of(' ', node.end);
        const std::string_view word = text.substr(start, word_end(text, start) - start);
        if (word.size() > 1 && word.starts_with('#')) {
            return std::string(word);
        }
    }
    return says_none(node) ? Value{} : node.value();
}

/// A cell of a column of text is text even if it looks like a number, as `frames: 4` does.
Value read_cell(const Entry& cell, const FieldSpec& table, const Document& document) {
    const auto is_its_own = [&cell](const FieldSpec& column) {
        return equal_ignoring_case(column.name, cell.name());
    };
    const auto column = std::ranges::find_if(table.columns, is_its_own);
    if (column != table.columns.end() &&
        (column->type == FieldType::text || column->type == FieldType::color)) {
        return read_value(*cell.value, *column, document);
    }
    // An override has no column to say that it is a colour, so it must look like one.
    if (table.columns.empty() && cell.value->is_none()) {
        Value color = read_color(*cell.value, document.text());
        if (!value_fault(color, {.type = FieldType::color}, Space::two_d)) {
            return color;
        }
    }
    return cell.value->value();
}

Value read_table(const Node& node, const FieldSpec& spec, const Document& document) {
    if (!node.is_map()) {
        return node.value();
    }
    Value::Map rows;
    for (const Entry& row : node.entries(KeyCase::exact)) {
        if (!row.value->is_map()) {
            rows.emplace_back(row.name(), row.value->value());
            continue;
        }
        Value::Map cells;
        for (const Entry& cell : row.value->entries(KeyCase::exact)) {
            cells.emplace_back(cell.name(), read_cell(cell, spec, document));
        }
        rows.emplace_back(row.name(), std::move(cells));
    }
    return rows;
}

}  // namespace

void check_format(const Document& document, std::string_view what) {
    const Node& root = document.root();
    const std::optional<Entry> entry = find_entry(root, "fulcrum");
    if (!entry) {
        throw FileError(document.file(), start_of_file,
                        fmt::format("{}: a {} starts with `fulcrum: {}`",
                                    root.is_none() ? "the file is empty" : "this is not a Fulcrum file", what,
                                    format_version));
    }
    const Value value = entry->value->value();
    const auto* version = value.get_if<double>();
    if (version != nullptr && *version > format_version) {
        throw FileError(document.file(), entry->key->position,
                        fmt::format("this {} is in format {}, from a newer Fulcrum; this one reads format {}",
                                    what, to_yaml(value), format_version));
    }
    if (value != Value(format_version)) {
        throw FileError(document.file(), entry->key->position,
                        fmt::format("`fulcrum` must be the format's version, {} with no quotes, not {}",
                                    format_version, backticked(to_yaml(value))));
    }
}

std::optional<Entry> find_entry(const Node& map, std::string_view key) {
    for (const Entry& entry : map.entries(KeyCase::any)) {
        if (equal_ignoring_case(entry.name(), key)) {
            return entry;
        }
    }
    return std::nullopt;
}

bool is_run(const Node& root) {
    return find_entry(root, "level") && !find_entry(root, "entities");
}

bool is_project(const Document& document) {
    const Node& root = document.root();
    if (!find_entry(root, "fulcrum") || find_entry(root, "entities") || find_entry(root, "duration")) {
        return false;
    }
    return find_entry(root, "levels") ||
           std::filesystem::path(document.file()).filename() == project_file_name;
}

Value read_value(const Node& node, const FieldSpec& spec, const Document& document) {
    switch (spec.type) {
    case FieldType::text:
    case FieldType::file:
    case FieldType::choice:
    case FieldType::entity:
    case FieldType::layer:
        return read_word(node, spec);
    case FieldType::lines:
        return read_lines(node);
    case FieldType::choices:
    case FieldType::entities:
    case FieldType::layers:
        return read_words(node, spec);
    case FieldType::range:
        return says_none(node) ? Value{} : node.value();
    case FieldType::color:
        return read_color(node, document.text());
    case FieldType::table:
        return read_table(node, spec, document);
    default:
        return node.value();
    }
}

Value::List lines_of(std::string_view text) {
    Value::List lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.emplace_back(std::string(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::string key_hint(std::string_view key, const std::vector<std::string>& known) {
    if (key.find(':') != std::string_view::npos) {
        return "; put a space after the `:`";
    }
    // In brackets, `mass: 1,5` is two entries.
    if (parse_number(key)) {
        return "; write decimals with a point, and lists in [ ]";
    }
    return did_you_mean(key, known);
}

Form::Form(const Document& document, const Node& map, const std::vector<std::string>& keys,
           std::string_view what, Findings& findings)
    : document_(document), findings_(findings) {
    for (const Entry& entry : map.entries(KeyCase::any)) {
        const std::string_view name = entry.name();
        const auto is_it = [name](const std::string& key) { return equal_ignoring_case(key, name); };
        if (std::none_of(keys.begin(), keys.end(), is_it)) {
            const std::string hint = key_hint(name, keys);
            findings.error(entry.key->position,
                           fmt::format("{} has no key {}{}", what, backticked(name),
                                       hint.empty() ? "; it takes " + one_of(keys) : hint));
        } else if (const Entry* first = find(name)) {
            findings.error(entry.key->position, fmt::format("{} is written twice, first on line {}",
                                                            backticked(name), first->key->position.line));
        } else {
            entries_.push_back(entry);
        }
    }
}

const Entry* Form::find(std::string_view key) const {
    const auto found = std::find_if(entries_.begin(), entries_.end(), [key](const Entry& entry) {
        return equal_ignoring_case(entry.name(), key);
    });
    return found == entries_.end() ? nullptr : &*found;
}

std::optional<Value> Form::get(const FieldSpec& spec, Space space) const {
    const Entry* entry = find(spec.name);
    if (entry == nullptr) {
        return std::nullopt;
    }
    Value value = read_value(*entry->value, spec, document_);
    if (const auto fault = value_fault(value, spec, space)) {
        findings_.error(entry->key->position, *fault);
        return std::nullopt;
    }
    return value;
}

}  // namespace fulcrum::yaml
