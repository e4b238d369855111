#include <editor/core/workspace.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

std::vector<Diagnostic> building_mistakes(const Level& level, const Kinds& kinds) {
    try {
        const Simulation built{level, kinds};
    } catch (const FileError& error) {
        return error.diagnostics();
    } catch (const std::exception& error) {
        // A fault in a game's own kind must not take unsaved work with it.
        return {{.file = level.file, .cause = error.what()}};
    }
    return {};
}

}  // namespace

Workspace::Workspace(const Kinds& kinds) : kinds_(kinds), stage_(kinds) {
    start_new(Space::two_d);
}

const Stage& Workspace::stage() const {
    if (stage_revision_ != document.revision()) {
        stage_.update(document.level());
        stage_revision_ = document.revision();
    }
    return stage_;
}

const std::vector<Diagnostic>& Workspace::problems() const {
    if (problems_revision_ != document.committed_revision()) {
        find_problems();
        problems_revision_ = document.committed_revision();
    }
    return problems_;
}

bool Workspace::has_error(const std::string& entity) const {
    return !problems().empty() && culprits_.contains(entity);
}

void Workspace::seek_building_mistakes() {
    tries_building_ = true;
    problems_revision_ = 0;
}

void Workspace::find_problems() const {
    const Level& level = document.committed();
    problems_ = validate(level, kinds_);
    if (tries_building_ && !has_errors(problems_)) {
        const std::vector<Diagnostic> refusals = building_mistakes(level, kinds_);
        problems_.insert(problems_.end(), refusals.begin(), refusals.end());
        tries_building_ = !refusals.empty();
    }
    for (Diagnostic& mistake : mistakes_outside_entities(level)) {
        mistake.cause = fmt::format("line {} of the file: {}", mistake.position.line, mistake.cause);
        problems_.push_back(std::move(mistake));
    }
    std::ranges::stable_sort(problems_, {}, &Diagnostic::severity);

    culprits_.clear();
    for (const Diagnostic& problem : problems_) {
        if (problem.severity == Severity::error) {
            culprits_.insert(problem.entity);
        }
    }
}

void Workspace::start_new(Space space, std::filesystem::path file) {
    start({.name = "Untitled", .space = space}, std::move(file));
}

void Workspace::open(const std::filesystem::path& file) {
    start(read_level(file, kinds_).level, file);
    frame_selection();
}

void Workspace::save_as(const std::filesystem::path& file) {
    document.commit();
    save_level(document.level(), file);
    document.mark_saved();
    file_ = file;
}

void Workspace::frame_selection() {
    if (const auto box = stage().extent_of(document.selection())) {
        camera.frame(*box);
    }
}

void Workspace::start(Level level, std::filesystem::path file) {
    const PixelRect area = camera.area();
    camera = EditCamera(level.space);
    camera.set_area(area);
    document.reset(std::move(level));
    file_ = std::move(file);
}

}  // namespace fulcrum::editor
