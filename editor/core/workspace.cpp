#include <editor/core/workspace.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/validate.hpp>

#include <algorithm>

namespace fulcrum::editor {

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
        problems_ = validate(document.committed(), kinds_);
        std::ranges::stable_sort(problems_, {}, &Diagnostic::severity);
        problems_revision_ = document.committed_revision();
    }
    return problems_;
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
