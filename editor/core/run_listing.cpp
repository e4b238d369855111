#include <editor/core/asset_listing.hpp>
#include <editor/core/run_listing.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/run/run_file.hpp>

#include <map>

namespace fulcrum::editor {
namespace {

/// A run with a mistake elsewhere still says whose it is.
std::filesystem::path level_of_broken_run(const std::filesystem::path& file) {
    try {
        const yaml::Document document(read_file(file), file.string());
        const auto entry =
            document.root().is_map() ? yaml::find_entry(document.root(), "level") : std::nullopt;
        if (entry && entry->value->is_scalar() && !entry->value->is_none()) {
            return true_path(file.parent_path() / entry->value->resolved().text);
        }
    } catch (const FileError&) {
        // Reading it as a run has said what is wrong.
    }
    return {};
}

bool lacks_level(const ListedRun& listed) {
    std::error_code missing;
    return !std::filesystem::is_regular_file(listed.level, missing);
}

}  // namespace

std::string ListedRun::name() const {
    return file.stem().stem().string();
}

bool ListedRun::may_be_of(const std::filesystem::path& level_file) const {
    return level == level_file ||
           (is_stray && (level.empty() || level.parent_path() == level_file.parent_path()));
}

ListedRun read_listed_run(const std::filesystem::path& file) {
    ListedRun listed{.file = file, .stamp = stamp_of(file)};
    try {
        // A pipe would never end.
        if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) {
            listed.verdict = Verdict{.mistakes = {{.file = file.string(), .cause = "it is not a file"}}};
        } else {
            listed.run = std::make_shared<const Run>(load_run(file));
            listed.level = true_path(listed.run->level);
        }
    } catch (const FileError& error) {
        listed.verdict = Verdict{.mistakes = error.diagnostics()};
        listed.level = level_of_broken_run(file);
    }
    listed.is_current = listed.verdict.has_value();
    listed.is_stray = lacks_level(listed);
    return listed;
}

std::vector<ListedRun> list_runs(const std::filesystem::path& root, std::span<const ListedRun> known) {
    std::map<std::filesystem::path, const ListedRun*> by_file;
    for (const ListedRun& listed : known) {
        by_file[listed.file] = &listed;
    }
    std::vector<ListedRun> runs;
    for (const std::string& path : asset_paths(Assets(root, root), {".run.yaml", ".run.yml"})) {
        const std::filesystem::path file = root / path;
        const auto old = by_file.find(file);
        const bool is_unchanged = old != by_file.end() && old->second->stamp == stamp_of(file);
        runs.push_back(is_unchanged ? *old->second : read_listed_run(file));
        runs.back().is_stray = lacks_level(runs.back());
    }
    return runs;
}

}  // namespace fulcrum::editor
