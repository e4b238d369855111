#include <fulcrum/level/level_file.hpp>
#include <fulcrum/sim/kinds.hpp>
#include <fulcrum/sim/progress.hpp>
#include <game/journey.hpp>

namespace fulcrum::game {

Journey::Journey(Project project, const Kinds& kinds, Profile& profile)
    : project_{std::move(project)}, kinds_{kinds}, profile_{profile} {
    if (project_.levels.empty()) {
        throw FileError(project_.file.string(), start_of_file, "this project has no levels to play");
    }
    for (std::size_t index = 0; index < project_.levels.size(); ++index) {
        try {
            names_.push_back(display_name(open_level(project_.level_file(index), kinds)));
        } catch (const FileError&) {
            names_.push_back(project_.level_file(index).stem().string());  // Choosing it tells what is wrong.
        }
    }
}

std::string Journey::key_of(const std::filesystem::path& level) const {
    const auto whole = [](const std::filesystem::path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    };
    return whole(level).lexically_relative(whole(project_.folder() / ".")).generic_string();
}

std::vector<LevelCard> Journey::cards() const {
    std::vector<LevelCard> cards;
    for (std::size_t index = 0; index < names_.size(); ++index) {
        cards.push_back({names_[index], profile_.best(key_of(project_.level_file(index)))});
    }
    return cards;
}

Destination Journey::beginning() const {
    return {project_.level_file(0), project_.variables};
}

Destination Journey::listed(std::size_t index) const {
    const std::filesystem::path file = project_.level_file(index);
    return {file, profile_.variables_at(key_of(file), project_.variables)};
}

std::optional<Destination> Journey::bookmark() const {
    const std::string key = profile_.bookmark();
    const std::filesystem::path file = project_.folder() / key;
    if (std::error_code gone;
        !std::filesystem::is_regular_file(file, gone) || key_of(file).starts_with("../")) {
        return std::nullopt;
    }
    return Destination{file, profile_.variables_at(key, project_.variables)};
}

std::string Journey::name_of(const std::filesystem::path& level) const {
    const std::optional<std::size_t> index = project_.index_of(level);
    return index ? names_[*index] : level.stem().string();
}

Level Journey::enter(const Destination& destination) {
    Level level = with_variables(load_level(destination.file, kinds_), destination.variables);
    level.name = display_name(level);
    present_ = key_of(destination.file);
    if (project_.index_of(destination.file)) {
        profile_.set_last_listed(present_);
    }
    profile_.set_bookmark(present_, destination.variables);
    return level;
}

std::optional<Destination> Journey::onward(const Simulation& sim) const {
    if (const auto named = next_level(sim)) {
        return Destination{*named, variables_of(sim)};
    }
    const std::size_t next = project_.index_of(project_.folder() / profile_.last_listed()).value_or(0) + 1;
    if (next == project_.levels.size()) {
        return std::nullopt;
    }
    return Destination{project_.level_file(next), variables_of(sim)};
}

Journey::Outcome Journey::outcome(const Simulation& sim, double time) const {
    return {{time, count_coins(sim)}, profile_.best(present_), onward(sim)};
}

void Journey::record(const Outcome& outcome) {
    profile_.note_finish(present_, outcome.score);
    if (outcome.onward) {
        profile_.set_bookmark(key_of(outcome.onward->file), outcome.onward->variables);
    } else {
        profile_.clear_bookmark();
    }
}

std::string display_name(const Level& level) {
    return level.name.empty() ? std::filesystem::path{level.file}.stem().string() : level.name;
}

std::string display_name(const Project& project) {
    return project.title.empty()
               ? std::filesystem::absolute(project.file).lexically_normal().parent_path().filename().string()
               : project.title;
}

}  // namespace fulcrum::game
