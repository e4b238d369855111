#include <fulcrum/audio/project_sounds.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/export/contents.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/relocate.hpp>
#include <fulcrum/level/validator.hpp>
#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <set>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

class ContentsFinder {
public:
    ContentsFinder(const Project& project, const Kinds& kinds) : project_(project), kinds_(kinds) {}

    Copies find() && {
        copies_.emplace(project_file_name, project_.file);
        for (const std::string& level : project_.levels) {
            levels_.push_back(fs::path(level).lexically_normal());
        }
        add_project_sounds();
        std::set<fs::path> seen;
        // By index, as a level may lead to more.
        for (std::size_t index = 0; index < levels_.size();) {
            const fs::path level = levels_[index++];
            try {
                if (seen.insert(level).second) {
                    add_level(level);
                }
            } catch (const FileError& error) {
                mistakes_.insert(mistakes_.end(), error.diagnostics().begin(), error.diagnostics().end());
            }
        }
        if (has_errors(mistakes_)) {
            throw FileError(std::move(mistakes_));
        }
        return std::move(copies_);
    }

private:
    void add_file(const fs::path& place, const fs::path& original) {
        if (*place.begin() == "..") {
            throw FileError(original.string(), {},
                            "it is named by a path that leaves the project's folder and comes back; write it "
                            "the short way");
        }
        copies_.emplace(place, original);
    }

    void add_project_sounds() {
        for (ProjectSound& sound : project_sounds(project_, kinds_)) {
            if (sound.fault) {
                sound.fault->severity = Severity::error;
                mistakes_.push_back(*sound.fault);
            } else {
                add_file(fs::path(sound.path).lexically_normal(), project_.folder() / sound.path);
            }
        }
    }

    void add_level(const fs::path& place) {
        const Level level = load_level(project_.folder() / place, kinds_);
        const Project* owner = project_of(level.setting());
        if (owner == nullptr || !fs::equivalent(owner->file, project_.file)) {
            throw FileError(level.file, start_of_file, "it belongs to another project");
        }
        add_file(place, level.file);

        // Only its reader knows what else a file needs, such as a model's textures.
        DrawList unseen;
        Simulation(level, kinds_).draw(unseen, 1);
        Validator validator(kinds_);
        validator.check(level);
        const Expansion& expansion = validator.expansion();
        for (std::size_t row = 0; row < expansion.entities().size(); ++row) {
            for (Diagnostic& missing : follow_paths(*expansion.entities()[row], level, place.parent_path())) {
                expansion.locate(missing, row);
                mistakes_.push_back(std::move(missing));
            }
        }
        for (const std::string& path : level.assets->paths_used()) {
            if (const fs::path original = level.assets->resolve(path); fs::is_regular_file(original)) {
                add_file((place.parent_path() / path).lexically_normal(), original);
            }
        }
    }

    /// Resolves each of an entity's paths, those that it has by default too. Returns those that lead nowhere.
    std::vector<Diagnostic> follow_paths(const Entity& entity, const Level& level, const fs::path& folder) {
        const Fields fields(entity, *kinds_.find(entity.kind), level.setting());
        std::vector<Diagnostic> missing;
        for (const FieldSpec& spec : fields.table().fields) {
            if ((spec.type != FieldType::file && spec.type != FieldType::table) ||
                !fields.matters(spec.name)) {
                continue;
            }
            Entity one{.kind = entity.kind, .fields = {{spec.name, fields.value(spec.name)}}};
            rewrite_paths(one, kinds_, [&](const std::string& path) {
                if (is_instance(entity)) {
                    return;  // Its prefab has been read, and its overrides are its members' fields.
                }
                if (const auto fault = missing_file_fault(path, *level.assets)) {
                    missing.push_back({.position = entity.position,
                                       .cause = backticked(entity.name) + ": " + *fault,
                                       .entity = entity.name});
                } else if (spec.name == "next") {
                    levels_.push_back((folder / path).lexically_normal());
                }
            });
        }
        return missing;
    }

    const Project& project_;
    const Kinds& kinds_;
    std::vector<fs::path> levels_;
    Copies copies_;
    std::vector<Diagnostic> mistakes_;
};

}  // namespace

Copies contents_of(const Project& project, const Kinds& kinds) {
    return ContentsFinder(project, kinds).find();
}

}  // namespace fulcrum
