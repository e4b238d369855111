#include <editor/core/clip_text.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_form.hpp>

#include <algorithm>
#include <sstream>

namespace fulcrum::editor {
namespace {

constexpr const char* clipboard_name = "the clipboard";
constexpr std::string_view folder_note = "# Paths start from ";

using TextLines = std::vector<std::string>;

TextLines lines_of(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    TextLines lines;
    std::istringstream stream{
        std::string(text.substr(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0))};
    for (std::string line; std::getline(stream, line);) {
        std::erase(line, '\r');
        lines.push_back(line == "---" ? "" : std::move(line));
    }
    return lines;
}

std::string joined_lines(const TextLines& lines, std::string_view indent = {}) {
    std::string text;
    for (const std::string& line : lines) {
        text.append(indent).append(line).append("\n");
    }
    return text;
}

bool says_something(const std::string& line) {
    const std::size_t first = line.find_first_not_of(" \t");
    return first != std::string::npos && line[first] != '#';
}

/// A selection in a text editor often starts at a name, and so lacks the first line's indent.
TextLines with_first_line_indented(TextLines lines) {
    const auto first = std::ranges::find_if(lines, says_something);
    std::size_t least = std::string::npos;
    for (auto line = first; line != lines.end(); ++line) {
        if (line != first && says_something(*line)) {
            least = std::min(least, line->find_first_not_of(' '));
        }
    }
    if (least != std::string::npos) {
        first->replace(0, first->find_first_not_of(' '), least, ' ');
    }
    return lines;
}

bool is_entity(const yaml::Node& node) {
    const auto kind = node.is_map() ? yaml::find_entry(node, "kind") : std::nullopt;
    return kind && kind->value->is_scalar();
}

/// The text of a level that holds what the lines do.
std::string as_level(const TextLines& lines) {
    std::string text = joined_lines(lines);
    const yaml::Document document(text, clipboard_name);
    const yaml::Node& root = document.root();
    if (root.is_map()) {
        const auto has = [&](std::string_view key) {
            const auto entry = yaml::find_entry(root, key);
            return entry && !is_entity(*entry->value);
        };
        const std::vector<yaml::Entry> entries = root.entries(yaml::KeyCase::exact);
        const std::string head = "fulcrum: " + std::to_string(format_version) + "\n";
        if (has("fulcrum")) {
            return text;
        }
        if (has("entities")) {
            return std::string(root.position.column - 1, ' ') + head + text;
        }
        if (is_entity(root)) {
            return head + "entities:\n \"\":\n" + joined_lines(lines, "  ");
        }
        if (std::ranges::all_of(entries, [](const yaml::Entry& entry) { return is_entity(*entry.value); })) {
            return head + "entities:\n" + joined_lines(lines, " ");
        }
    }
    throw FileError(clipboard_name, {}, "it holds no entities, which look like `box: {kind: crate}`");
}

Level level_in(const TextLines& lines, const Schema& schema) {
    try {
        return parse_level(as_level(lines), clipboard_name, schema).level;
    } catch (const FileError&) {
        const TextLines mended = with_first_line_indented(lines);
        if (mended == lines) {
            throw;
        }
        return parse_level(as_level(mended), clipboard_name, schema).level;
    }
}

}  // namespace

std::string write_clip(const Clip& clip, Space space) {
    Level level{.space = space};
    for (const Entity& entity : clip.entities) {
        level.entities.push_back(std::make_shared<const Entity>(entity));
    }
    const std::string folder = clip.folder.string();
    const bool has_note = !folder.empty() && printable(folder) == folder;
    return (has_note ? std::string(folder_note) + folder + "\n" : "") + format_level(level);
}

Clip read_clip(std::string_view text, const Schema& schema) {
    const TextLines lines = lines_of(text);
    const Level level = level_in(lines, schema);
    if (level.entities.empty()) {
        throw FileError(clipboard_name, {}, "it holds no entities");
    }
    Clip clip;
    if (lines.front().starts_with(folder_note)) {
        clip.folder = lines.front().substr(folder_note.size());
    }
    // Without their places in this text, by which a save would match them to lines of the level's file.
    for (const auto& entity : level.entities) {
        Entity& copy = clip.entities.emplace_back(
            Entity{entity->name.empty() ? entity->kind : entity->name, entity->kind});
        for (const Field& field : entity->fields) {
            copy.fields.push_back({field.name, field.value});
        }
    }
    return clip;
}

}  // namespace fulcrum::editor
