#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/yaml_edit.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// The file's top-level entries, as a fresh file has them.
Value::Map sections_of(const Project& project) {
    Value::Map defaults;
    for (const Entity& kind : project.defaults) {
        Value::Map fields;
        for (const Field& field : kind.fields) {
            fields.emplace_back(field.name, field.value);
        }
        defaults.emplace_back(kind.kind, std::move(fields));
    }
    return {{"title", project.title},
            {"music", project.music.empty() ? Value{} : Value{project.music}},
            {"executable", project.executable.empty() ? Value{} : Value{project.executable}},
            {"levels", Value::List(project.levels.begin(), project.levels.end())},
            {"defaults", std::move(defaults)},
            {"variables", to_map(project.variables)}};
}

/// What goes under a section's key: a line to each item or entry.
std::string section_lines(const Value& section, const std::string& indent, std::string_view newline) {
    std::string lines;
    if (const auto* items = section.get_if<Value::List>()) {
        for (const Value& item : *items) {
            lines += indent + "- " + to_yaml(item) + std::string(newline);
        }
    } else if (const auto* entries = section.get_if<Value::Map>()) {
        for (const auto& [key, value] : *entries) {
            lines += yaml::entry_line(key, value, indent.size(), newline);
        }
    }
    return lines;
}

/// Of its source, if it has one, this keeps the comments, which it gathers at the top.
std::string fresh_project_text(const Project& project) {
    const std::string newline(project.source ? project.source->newline() : "\n");
    std::string text;
    if (project.source) {
        for (const std::string_view comment : yaml::Editor(*project.source).comments()) {
            text += std::string(comment) + newline;
        }
    }
    text += yaml::entry_line("fulcrum", format_version, 0, newline);
    for (const auto& [key, value] : sections_of(project)) {
        if (value.get_if<std::string>() != nullptr) {
            text += yaml::entry_line(key, value, 0, newline);
        } else if (!value.is_none()) {
            text.append(newline).append(key).append(":").append(newline);
            text += section_lines(value, "  ", newline);
        }
    }
    return text;
}

/// Edits a project's text. An entry that the reader left out is a mistake, and stays as it was written.
class ProjectPatch {
public:
    explicit ProjectPatch(const yaml::Document& document) : document_(document), editor_(document) {}

    /// The text with one top-level entry changed.
    std::string with_section(const std::string& key, const Value& from, const Value& to) const {
        const std::optional<yaml::Entry> entry = yaml::find_entry(document_.root(), key);
        if (!entry) {
            const yaml::Document grown(
                editor_.apply(change_map(document_.root(), {}, {{key, {}}}, yaml::KeyCase::any)),
                document_.file());
            return ProjectPatch(grown).with_section(key, from, to);
        }
        const yaml::Node& node = *entry->value;
        const bool is_empty = node.is_none() || (!node.is_scalar() && node.resolved().extent == 1);
        if (to.is_none() || to.get_if<std::string>() != nullptr || (is_empty && document_.root().flow)) {
            return editor_.apply({editor_.replace(*entry, to)});
        }
        if (is_empty) {
            return editor_.apply(fill(*entry, to));
        }
        const auto key_case = key == "variables" ? yaml::KeyCase::exact : yaml::KeyCase::any;
        return editor_.apply(key == "levels" ? change_levels(*entry, to)
                                             : change_entry(*entry, from, to, key_case));
    }

private:
    yaml::Splices fill(const yaml::Entry& entry, const Value& to) const {
        yaml::Splices splices = editor_.replace_with_lines(entry, {});
        const std::string indent(static_cast<std::size_t>(entry.key->position.column) + 1, ' ');
        splices.back().text = section_lines(to, indent, document_.newline());
        return splices;
    }

    /// Each level takes its comments to its new place.
    yaml::Splices change_levels(const yaml::Entry& entry, const Value& to) const {
        if (entry.value->type != yaml::Node::Type::list) {
            return {editor_.replace(entry, to)};
        }
        const std::vector<const yaml::Node*> items = entry.value->children();
        std::vector<bool> taken(items.size());
        std::vector<yaml::Member> members;
        for (const Value& path : std::get<Value::List>(to.data)) {
            yaml::Member member{.value = path};
            for (std::size_t old = 0; old < items.size() && !member.old; ++old) {
                if (!taken[old] && path == Value(std::string(items[old]->resolved().text))) {
                    taken[old] = true;
                    member.old = old;
                }
            }
            members.push_back(std::move(member));
        }
        for (std::size_t old = 0; old < items.size(); ++old) {
            if (!items[old]->is_scalar()) {
                members.push_back({old});
            }
        }
        return editor_.rearrange(*entry.value, members);
    }

    yaml::Splices change_entry(const yaml::Entry& entry, const Value& from, const Value& to,
                               yaml::KeyCase key_case) const {
        const auto* old_entries = from.get_if<Value::Map>();
        const auto* new_entries = to.get_if<Value::Map>();
        if (from != to && entry.value->type == yaml::Node::Type::map && new_entries != nullptr) {
            return change_map(*entry.value, old_entries != nullptr ? *old_entries : Value::Map{},
                              *new_entries, key_case);
        }
        return editor_.change(entry, from, to, yaml::Aliases::keep);
    }

    yaml::Splices change_map(const yaml::Node& map, const Value::Map& from, Value::Map to,
                             yaml::KeyCase key_case) const {
        const std::vector<yaml::Entry> written = map.written_entries();
        std::vector<yaml::Member> members;
        for (std::size_t place = 0; place < written.size(); ++place) {
            const auto is_it = [&](const auto& one) {
                return key_case == yaml::KeyCase::any ? equal_ignoring_case(one.first, written[place].name())
                                                      : one.first == written[place].name();
            };
            const auto was = std::find_if(from.begin(), from.end(), is_it);
            const auto is = std::find_if(to.begin(), to.end(), is_it);
            if (is != to.end()) {
                const Value old = was != from.end() ? was->second : Value{};
                members.push_back({place, change_entry(written[place], old, is->second, key_case)});
                to.erase(is);
            } else if (was == from.end()) {
                members.push_back({place});
            }
        }
        for (auto& [key, value] : to) {
            members.push_back({.key = key, .value = std::move(value)});
        }
        return editor_.rearrange(map, members);
    }

    const yaml::Document& document_;
    yaml::Editor editor_;
};

std::string patched_project_text(const Project& project, const Schema& schema) {
    std::string text(project.source->text());
    const Value::Map from = sections_of(parse_project(text, project.file, schema).project);
    const Value::Map to = sections_of(project);
    for (std::size_t index = 0; index < to.size(); ++index) {
        if (from[index] != to[index]) {
            const yaml::Document document(text, project.file.string());
            text = ProjectPatch(document).with_section(to[index].first, from[index].second, to[index].second);
        }
    }
    return text;
}

bool reads_as(const std::string& text, const Project& project, const Schema& schema) {
    return parse_project(text, project.file, schema).project == project;
}

}  // namespace

std::string format_project(const Project& project, const Schema& schema) {
    const yaml::Storage storage = project.source ? project.source->storage() : yaml::Storage{};
    if (project.source) {
        try {
            const std::string text = patched_project_text(project, schema);
            if (reads_as(text, project, schema)) {
                return yaml::encode(text, storage);
            }
        } catch (const FileError&) {
            // The edit took an anchor from its aliases. The fresh text has neither.
        }
        // That text would also lack what the reader could not use.
        ProjectReading old = parse_project(project.source->text(), project.file, schema);
        if (has_errors(old.diagnostics)) {
            throw FileError(std::move(old.diagnostics));
        }
    }
    const std::string text = fresh_project_text(project);
    if (ProjectReading back = parse_project(text, project.file, schema); back.project != project) {
        throw FileError(std::move(back.diagnostics));
    }
    return yaml::encode(text, storage);
}

void save_project(const Project& project, const Schema& schema, const std::filesystem::path& file) {
    write_file(file, format_project(project, schema));
}

}  // namespace fulcrum
