#include "project.hpp"

#include <fulcrum/base/files.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <fstream>

namespace fulcrum::test {

const Kinds& real_kinds() {
    static const Kinds kinds = builtin_kinds();
    return kinds;
}

const std::string gateway = R"(
  lever: {kind: lever, at: [-2, 1], start: 45}
  gate: {kind: gate, at: [0, 1.5], slide: [0, 3], open: lever.travel}  # rises
  lamp: {kind: lamp, parent: gate, at: [0, 1], input: gate.travel})";

void Project::write_text(const std::string& file, const std::string& text) const {
    std::filesystem::create_directories(path(file).parent_path());
    std::ofstream(path(file), std::ios::binary) << text;
}

void Project::write(const std::string& file, const std::string& entities) const {
    const std::string space = space_ == Space::two_d ? "2d" : "3d";
    write_text(file, "fulcrum: 1\nspace: " + space + "\nentities:" + entities + "\n");
}

std::string Project::text(const std::string& file) const {
    return read_file(path(file));
}

Level Project::level(const std::string& entities) const {
    write("level.yaml", entities);
    return read_level(path("level.yaml"), real_kinds()).level;
}

std::string Project::errors(const std::string& entities) const {
    write("level.yaml", entities);
    std::string lines;
    for (Diagnostic mistake : read_level(path("level.yaml"), real_kinds()).diagnostics) {
        if (mistake.severity == Severity::error) {
            mistake.file = std::filesystem::path(mistake.file).lexically_relative(folder_.path()).string();
            lines += (lines.empty() ? "" : "\n") + to_string(mistake);
        }
    }
    return lines;
}

std::string field_in(const Level& level, std::string_view name, std::string_view field) {
    const Expansion expansion(level, real_kinds());
    const Entity* entity = expansion.find(name);
    if (entity == nullptr) {
        return "no such entity";
    }
    const Value* value = entity->find(field);
    return value != nullptr ? to_yaml(*value) : "unset";
}

}  // namespace fulcrum::test
