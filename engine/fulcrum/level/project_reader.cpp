#include <fulcrum/base/files.hpp>
#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/relocate.hpp>
#include <fulcrum/level/yaml_form.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

class ProjectReader {
public:
    enum class Levels { look_for, trust };

    ProjectReader(std::string_view bytes, const std::filesystem::path& file, const Schema& schema)
        : schema_(schema), findings_(file.string()), assets_(file.parent_path(), file.parent_path()),
          project_{.file = file, .source = std::make_shared<const yaml::Document>(bytes, file.string())} {}

    ProjectReading read(Levels levels) && {
        const yaml::Node& root = document().root();
        yaml::check_format(document(), "project");
        if (yaml::find_entry(root, "entities") || (yaml::is_run(root) && !yaml::is_project(document()))) {
            throw FileError(document().file(), start_of_file,
                            fmt::format("this is a {}, not a project", yaml::is_run(root) ? "run" : "level"));
        }
        const yaml::Form form(document(), root,
                              {"fulcrum", "title", "music", "executable", "levels", "defaults", "variables"},
                              "a project", findings_);
        const Value title = own_value(form, "title");
        if (const auto* text = title.get_if<std::string>()) {
            project_.title = *text;
        }
        read_music(form);
        read_executable(form);
        read_levels(form.find("levels"), levels);
        read_defaults(form.find("defaults"));
        project_.variables = read_variables(form.find("variables"), findings_);
        if (project_.file.filename() != project_file_name) {
            findings_.warning(start_of_file,
                              fmt::format("levels find only a project that is called {}", project_file_name));
        }
        return {std::move(project_), findings_.sorted()};
    }

private:
    const yaml::Document& document() const { return *project_.source; }

    /// Nothing if the path leads where it may not, which is reported.
    std::optional<std::filesystem::path> resolve(const std::string& path, SourcePosition position) {
        try {
            return assets_.resolve(path);
        } catch (const FileError& error) {
            findings_.error(position, fmt::format("{} cannot be used: {}", backticked(path),
                                                  error.diagnostics().front().cause));
            return std::nullopt;
        }
    }

    /// None if it is not written, or is bad.
    static Value own_value(const yaml::Form& form, std::string_view key) {
        const std::vector<FieldSpec> fields = project_fields();
        return form.get(*std::ranges::find(fields, key, &FieldSpec::name)).value_or(Value{});
    }

    void read_music(const yaml::Form& form) {
        const Value music = own_value(form, "music");
        const auto* path = music.get_if<std::string>();
        if (path != nullptr && resolve(*path, form.find("music")->key->position)) {
            project_.music = *path;
        }
    }

    void read_executable(const yaml::Form& form) {
        const Value executable = own_value(form, "executable");
        const auto* name = executable.get_if<std::string>();
        if (name == nullptr) {
            return;
        }
        if (const std::optional<std::string> fault = executable_fault(*name)) {
            findings_.error(form.find("executable")->key->position, *fault);
        } else {
            project_.executable = *name;
        }
    }

    void read_levels(const yaml::Entry* entry, Levels levels) {
        if (entry == nullptr || entry->value->is_none()) {
            return;
        }
        const std::string shape = "`levels` must be a list of paths, with lines such as `- cave.yaml`";
        if (!entry->value->is_list()) {
            findings_.error(entry->key->position, shape);
            return;
        }
        std::map<std::filesystem::path, int> lines;
        for (const yaml::Node* item : entry->value->children()) {
            if (!item->is_scalar() || item->is_none() || item->resolved().text.empty()) {
                findings_.error(item->position, shape);
                continue;
            }
            const std::string& path = project_.levels.emplace_back(item->resolved().text);
            const auto file = resolve(path, item->position);
            if (!file) {
                continue;
            }
            if (const auto [first, is_new] = lines.emplace(*file, item->position.line); !is_new) {
                findings_.error(item->position, fmt::format("{} is listed twice, first on line {}",
                                                            backticked(path), first->second));
            } else if (levels == Levels::look_for) {
                look_for_level(path, *file, item->position);
            }
        }
    }

    void look_for_level(const std::string& path, const std::filesystem::path& file, SourcePosition position) {
        if (const auto fault = missing_file_fault(path, assets_)) {
            findings_.error(position, *fault);
            return;
        }
        const std::filesystem::path owner = find_project(file.parent_path());
        if (owner.native().size() > (assets_.root() / project_file_name).native().size()) {
            findings_.error(position, fmt::format("{} belongs to another project, {}", backticked(path),
                                                  owner.lexically_relative(assets_.root()).string()));
        }
    }

    void read_defaults(const yaml::Entry* entry) {
        if (entry == nullptr || entry->value->is_none()) {
            return;
        }
        const std::string shape =
            "`defaults` must be keyed by kind, with lines such as `player: {run_speed: 7}`";
        if (!entry->value->is_map()) {
            findings_.error(entry->key->position, shape);
            return;
        }
        std::vector<std::string> kinds;
        for (const auto& table : schema_.tables()) {
            kinds.push_back(table->name);
        }
        std::vector<const KindTable*> seen;
        for (const yaml::Entry& written : entry->value->entries(yaml::KeyCase::any)) {
            const KindTable* table = schema_.find(written.name());
            const SourcePosition position = written.key->position;
            if (table == nullptr) {
                findings_.error(position, fmt::format("there is no kind {}{}", backticked(written.name()),
                                                      did_you_mean(written.name(), kinds)));
            } else if (std::find(seen.begin(), seen.end(), table) != seen.end()) {
                findings_.error(position, backticked(written.name()) + " is written twice");
            } else if (written.value->is_map()) {
                read_kind(*written.value, *table);
            } else if (!written.value->is_none()) {
                findings_.error(position, shape);
            }
            seen.push_back(table);
        }
    }

    void read_kind(const yaml::Node& map, const KindTable& table) {
        const yaml::Form form(document(), map, names_of(table.fields), "kind " + backticked(table.name),
                              findings_);
        for (const yaml::Entry& written : map.entries(yaml::KeyCase::any)) {
            const FieldSpec* spec = table.find_field(written.name());
            if (spec == nullptr || form.find(spec->name)->key != written.key) {
                continue;
            }
            Entity one{.kind = table.name};
            one.set(spec->name, yaml::read_value(*written.value, *spec, document()));
            const std::size_t mistakes = findings_.count();
            if (const auto fault = default_fault(one.fields.front().value, *spec, table)) {
                findings_.error(written.key->position, *fault);
            } else {
                rewrite_paths(one, schema_,
                              [&](const std::string& path) { resolve(path, written.key->position); });
            }
            if (findings_.count() == mistakes) {
                project_.set_default(table.name, spec->name, one.fields.front().value);
            }
        }
    }

    const Schema& schema_;
    Findings findings_;
    Assets assets_;
    Project project_;
};

}  // namespace

ProjectReading read_project(const std::filesystem::path& path, const Schema& schema) {
    std::error_code error;
    const std::filesystem::path file =
        std::filesystem::is_directory(path, error) ? path / project_file_name : path;
    return ProjectReader(read_file(file), file, schema).read(ProjectReader::Levels::look_for);
}

ProjectReading parse_project(std::string_view bytes, const std::filesystem::path& file,
                             const Schema& schema) {
    return ProjectReader(bytes, file, schema).read(ProjectReader::Levels::trust);
}

Project load_project(const std::filesystem::path& path, const Schema& schema) {
    ProjectReading reading = read_project(path, schema);
    if (reading.project.levels.empty() && !has_errors(reading.diagnostics)) {
        throw FileError(reading.project.file.string(), start_of_file,
                        "the project lists no `levels` to play");
    }
    if (has_errors(reading.diagnostics)) {
        throw FileError(std::move(reading.diagnostics));
    }
    return std::move(reading.project);
}

}  // namespace fulcrum
