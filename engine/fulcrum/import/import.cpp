#include <fulcrum/base/text.hpp>
#include <fulcrum/import/gltf_level.hpp>
#include <fulcrum/import/import.hpp>
#include <fulcrum/import/map_level.hpp>
#include <fulcrum/import/target.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/protect_work.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace importing {
namespace {

std::string extension_of(const std::filesystem::path& file) {
    return lower_case(file.extension().string());
}

bool is_gltf_name(const std::filesystem::path& file) {
    return extension_of(file) == ".glb" || extension_of(file) == ".gltf";
}

bool is_ldtk_project(const Tree& root) {
    return root.find("defs") != nullptr || root.find("jsonVersion") != nullptr;
}

/// The project's file if the output means one, and otherwise empty.
std::filesystem::path project_meant_by(const std::filesystem::path& output) {
    std::error_code unreadable;
    if (output.filename() == project_file_name) {
        return output;
    }
    if (std::filesystem::is_directory(output, unreadable) || !output.has_extension()) {
        return output / project_file_name;
    }
    if (extension_of(output) != ".yaml" && extension_of(output) != ".yml") {
        throw FileError(output.string(), {}, "a level's name ends in .yaml");
    }
    return {};
}

class Importer {
public:
    Importer(const ImportRequest& request, const Kinds& kinds)
        : request_(request), kinds_(kinds), map_name_(request.map.string()),
          stem_(request.map.stem().string()),
          space_(is_gltf_name(request.map) ? Space::three_d : Space::two_d),
          project_(project_meant_by(request.output)), mapping_(kinds, space_), pictures_(report_),
          store_(project_.empty()
                     ? Assets::of_level(request.output, kinds)
                     : std::make_shared<const Assets>(project_.parent_path(), project_.parent_path()),
                 stem_),
          job_{kinds, mapping_, pictures_, store_, report_} {}

    ImportReport run() {
        if (space_ == Space::three_d) {
            build_scene();
        } else {
            build_maps(trees_.open(request_.map));
        }
        std::ranges::move(mapping_.unused(), std::back_inserter(report_.warnings));
        const std::optional<Project> project = project_.empty() ? std::nullopt : std::optional{with_levels()};
        for (const Target& target : targets_) {
            target.save(report_);
            store_.keep(report_);
        }
        if (project) {
            save_project(*project, kinds_, project_);
            report_.written.add(project_.string());
        }
        return std::move(report_);
    }

private:
    void add_target(const std::string& title) {
        std::filesystem::path file = request_.output;
        const auto is_taken = [&] {
            return file == project_ || std::ranges::find(targets_, file, &Target::file) != targets_.end();
        };
        for (int attempt = 1; !project_.empty() && (attempt == 1 || is_taken()); ++attempt) {
            const std::string count = attempt == 1 ? "" : fmt::format("-{}", attempt);
            file = project_.parent_path() / (safe_file_name(title) + count + ".yaml");
        }
        targets_.emplace_back(file, space_, request_, kinds_);
    }

    /// The one that is asked for, else the one that was, else the one beside the map. Empty if there is none.
    std::filesystem::path mapping_file(const std::string& earlier, const std::filesystem::path& folder) {
        if (!request_.mapping.empty()) {
            return request_.mapping;
        }
        std::error_code unreadable;
        if (!earlier.empty()) {
            std::filesystem::path file = (folder / earlier).lexically_normal();
            if (std::filesystem::exists(file, unreadable)) {
                return file;
            }
            report_.warnings.push_back(
                {file.string(), {}, Severity::warning, "the last import's mapping has gone"});
        }
        const std::filesystem::path beside = request_.map.parent_path() / (stem_ + ".mapping.yaml");
        return std::filesystem::exists(beside, unreadable) ? beside : "";
    }

    /// Flags count over the mapping, and so do those of the last import.
    void read_settings() {
        Record told = targets_.front().record;
        const std::filesystem::path folder = true_path(targets_.front().file().parent_path());
        const std::filesystem::path file = mapping_file(told.mapping, folder);
        if (!file.empty()) {
            mapping_.read(file);
            report_.guessed.add("with the mapping " + file.string());
        }
        for (const std::string& flag : request_.roles) {
            const std::string name = lower_case(flag.substr(0, flag.rfind('=')) + "=");
            std::erase_if(told.flags,
                          [&](const std::string& earlier) { return lower_case(earlier).starts_with(name); });
            told.flags.push_back(flag);
        }
        std::erase_if(told.flags,
                      [](const std::string& flag) { return lower_case(flag).ends_with("=auto"); });
        for (const std::string& flag : told.flags) {
            mapping_.add_flag(flag);
            report_.guessed.add("with --as " + flag);
        }

        if (request_.scale && !(*request_.scale >= least_scale && *request_.scale <= most_scale)) {
            throw FileError("--scale", {}, fmt::format("it must be from {} to {}", least_scale, most_scale));
        }
        const std::optional<double> asked =
            request_.scale || told.scale_is_flag ? request_.scale : mapping_.scale;
        scale_ = asked ? asked : told.scale;
        scale_source_ = asked ? "as asked" : (told.scale ? "as before" : "a guess");
        for (Target& target : targets_) {
            target.record.map = stem_;
            target.record.flags = told.flags;
            target.record.scale_is_flag = told.scale_is_flag || request_.scale;
            target.record.mapping =
                file.empty() ? "" : true_path(file).lexically_relative(folder).generic_string();
        }
    }

    void build_scene() {
        add_target(stem_);
        read_settings();
        Target& target = targets_.front();
        target.record.scale = scale_.value_or(1);
        report_.scale.add(fmt::format("{:g} of its units to a metre, {}", scale_.value_or(1),
                                      scale_ ? scale_source_ : "as glTF has it"));
        Draft draft = target.start_draft(job_, {&map_name_, start_of_file});
        build_gltf_level(draft, scale_.value_or(1));
        target.take(draft, stem_);
    }

    /// All of them for a project, and otherwise one.
    std::vector<const Tree*> choose_levels(const Tree& root) {
        const std::vector<const Tree*> all = ldtk_levels(root);
        if (all.empty()) {
            root.origin.fail("the project has no levels");
        }
        std::string wanted = request_.level;
        if (project_.empty()) {
            add_target("");
            wanted = wanted.empty() ? targets_.front().record.level : wanted;
        }
        std::vector<const Tree*> chosen;
        std::vector<std::string> names;
        for (const Tree* level : all) {
            const std::string& name = names.emplace_back(level->at("identifier").text());
            if ((wanted.empty() || equal_ignoring_case(name, wanted)) &&
                (!project_.empty() || chosen.empty())) {
                chosen.push_back(level);
            } else {
                report_.left_out.add(
                    fmt::format("level {}: import to a folder for a project of all {} levels",
                                backticked(name), all.size()));
            }
        }
        if (chosen.empty()) {
            root.origin.fail("the project has no level " + backticked(wanted) + did_you_mean(wanted, names));
        }
        for (const Tree* level : chosen) {
            if (!project_.empty()) {
                add_target(level->at("identifier").text());
            }
            targets_.back().record.level = level->at("identifier").text();
        }
        return chosen;
    }

    Atlas read_atlas(const Tree& root) {
        if (is_ldtk_project(root)) {
            return read_ldtk(root, choose_levels(root), trees_, pictures_, report_);
        }
        if (root.find("layerInstances") != nullptr) {
            root.origin.fail(
                "this is one level of an LDtk project; import the project's .ldtk file, with --level");
        }
        if (!request_.level.empty()) {
            root.origin.fail("only an LDtk project has levels to choose among with --level");
        }
        add_target(stem_);
        return read_tiled(root, trees_, pictures_, report_);
    }

    void build_maps(const Tree& root) {
        const Atlas atlas = read_atlas(root);
        read_settings();
        std::vector<Casting> castings;
        castings.reserve(atlas.maps.size());
        for (const TileMap& map : atlas.maps) {
            castings.emplace_back(map, mapping_);
        }
        const Proportions proportions = guess_proportions(atlas.maps, castings, scale_, pictures_);
        const Scale& scale = proportions.scale;
        report_.scale.add(
            fmt::format("{:.4g} pixels to a metre, {}: a tile is {:.3g} m and the player {:.2f} m",
                        scale.pixels_per_metre, scale_source_, scale.length(atlas.maps.front().cell.x),
                        proportions.player_height));
        for (std::size_t index = 0; index < atlas.maps.size(); ++index) {
            const TileMap& map = atlas.maps[index];
            Target& target = targets_[index];
            target.record.scale = std::clamp(scale.pixels_per_metre, least_scale, most_scale);
            Draft draft = target.start_draft(job_, map.labels.origin);
            build_map_level(draft, map, castings[index], proportions);
            target.take(draft, map.labels.name);
        }
    }

    /// The project as it is, or a new one, with the levels that it lacks at its end.
    Project with_levels() const {
        protect_work(project_, Written::project);
        std::error_code unreadable;
        Project project = std::filesystem::exists(project_, unreadable)
                              ? read_project(project_, kinds_).project
                              : Project{.title = stem_, .file = project_};
        for (const Target& target : targets_) {
            if (!project.index_of(target.file())) {
                project.levels.push_back(target.file().filename().string());
            }
        }
        return project;
    }

    const ImportRequest& request_;
    const Kinds& kinds_;
    std::string map_name_;
    std::string stem_;
    Space space_;
    std::filesystem::path project_;
    ImportReport report_;
    Trees trees_;
    Mapping mapping_;
    Pictures pictures_;
    AssetStore store_;
    Job job_;
    std::deque<Target> targets_;
    std::optional<double> scale_;
    std::string scale_source_;
};

}  // namespace
}  // namespace importing

ImportReport import_map(const ImportRequest& request, const Kinds& kinds) {
    return importing::Importer(request, kinds).run();
}

bool is_map_name(const std::filesystem::path& file) {
    const std::string extension = importing::extension_of(file);
    return extension == ".tmx" || extension == ".tmj" || extension == ".json" || extension == ".ldtk" ||
           importing::is_gltf_name(file);
}

bool was_imported_from(const std::filesystem::path& level, const std::filesystem::path& map) {
    try {
        const std::optional<importing::Record> record = importing::read_record(importing::record_file(level));
        return record && record->map == map.stem().string();
    } catch (const FileError&) {
        return false;
    }
}

std::filesystem::path suggested_output(const std::filesystem::path& map) {
    const std::string stem = map.stem().string();
    try {
        importing::Trees trees;
        if (importing::extension_of(map) == ".ldtk" && importing::ldtk_levels(trees.open(map)).size() > 1) {
            return std::filesystem::path(stem) / project_file_name;
        }
    } catch (const FileError&) {
        // The import itself will say what is wrong with it.
    }
    return stem + ".yaml";
}

}  // namespace fulcrum
