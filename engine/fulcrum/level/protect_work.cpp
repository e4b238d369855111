#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/level/yaml_form.hpp>

namespace fulcrum {
namespace {

Written sort_by_name(const std::filesystem::path& file) {
    const std::filesystem::path name = lower_case(file.filename().string());
    if (name.extension() != ".yaml" && name.extension() != ".yml") {
        return Written::other;
    }
    if (name == project_file_name) {
        return Written::project;
    }
    return name.stem().extension() == ".run" ? Written::run : Written::level;
}

Written sort_held_by(const std::filesystem::path& file) {
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable) || std::filesystem::is_empty(file, unreadable)) {
        return Written::other;
    }
    try {
        const yaml::Document document(read_file(file), file.string());
        const yaml::Node& root = document.root();
        if (!root.is_map() || !yaml::find_entry(root, "fulcrum")) {
            return sort_by_name(file);
        }
        if (yaml::is_project(document)) {
            return Written::project;
        }
        return yaml::is_run(root) ? Written::run : Written::level;
    } catch (const FileError&) {
        return sort_by_name(file);  // A level with a bracket missing is still somebody's work.
    }
}

std::string name_of(Written sort) {
    if (sort == Written::project) {
        return "project";
    }
    return sort == Written::run ? "run" : "level";
}

}  // namespace

void protect_work(const std::filesystem::path& file, Written written) {
    const Written held = sort_held_by(file);
    if (held != Written::other && held != written) {
        throw FileError(file.string(), start_of_file,
                        "this would write over a " + name_of(held) + "; choose another name");
    }
}

}  // namespace fulcrum
