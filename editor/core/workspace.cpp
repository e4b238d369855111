#include <editor/core/workspace.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/relocate.hpp>
#include <fulcrum/level/stray_keys.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// The game shows a level's name, and nobody means "Untitled".
void name_after_file(Level& level, const std::filesystem::path& file) {
    if (level.name == "Untitled") {
        level.name = file.stem().string();
    }
}

}  // namespace

Workspace::Workspace(const Kinds& kinds) : kinds_(kinds), stage_(kinds), validator_(kinds) {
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

void Workspace::find_problems() const {
    const Level& level = document.committed();
    problems_ = validator_.check(level);
    for (Diagnostic& problem : problems_) {
        if (problem.file != level.file && problem.position.line > 0) {
            problem.cause +=
                fmt::format(" ({}, line {})", std::filesystem::path(problem.file).filename().string(),
                            problem.position.line);
        }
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
    start(open_level(file, kinds_), file);
    frame_selection();
}

void Workspace::save_as(const std::filesystem::path& file) {
    document.commit();
    if (names_project(file)) {
        throw FileError(file.string(), {}, "this would write over a project; choose another name");
    }
    Relocation relocation(document.level(), kinds_, file);
    Level level = document.level();
    relocation.apply(level);
    relocation.copy_files();
    std::error_code unreadable;
    const bool is_first_save = !std::filesystem::exists(file_, unreadable);
    if (is_first_save) {
        name_after_file(level, file);
    }
    save_level(level, file);
    if (is_first_save) {
        document.amend([&](Level& state) { name_after_file(state, file); });
    }
    if (level.file != document.level().file || level.assets != document.level().assets) {
        document.amend([&](Level& state) { relocation.apply(state); });
    }
    document.mark_saved();
    file_ = file;
}

void Workspace::reread_assets() {
    if (const auto& old = document.level().assets) {
        const auto fresh = Assets::of_level(old->folder() / file_.filename(), kinds());
        document.amend([&](Level& level) { level.assets = fresh; });
    }
}

bool Workspace::follow_assets() {
    const bool changed = document.level().assets && document.level().assets->changed_on_disk();
    if (changed) {
        reread_assets();
    }
    return changed;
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
    if (!level.assets && !file.empty()) {
        level.assets = Assets::of_level(file, kinds());
    }
    document.reset(std::move(level));
    file_ = std::move(file);
    ++openings_;
}

}  // namespace fulcrum::editor
