#pragma once

#include <editor/core/document.hpp>
#include <editor/core/edit_camera.hpp>
#include <editor/core/snap.hpp>
#include <editor/core/stage.hpp>
#include <fulcrum/level/validator.hpp>

#include <filesystem>

namespace fulcrum::editor {

/// One level open for editing: the document, its file, and what is worked out from it.
class Workspace {
public:
    /// Starts with an empty 2D level. `kinds` must outlive it.
    explicit Workspace(const Kinds& kinds);

    Document document;
    EditCamera camera;
    Snap snap;

    const Kinds& kinds() const { return kinds_; }
    Space space() const { return document.level().space; }

    /// Of `document.level()`, brought up to date if need be.
    const Stage& stage() const;
    /// Of `document.committed()`, so that a drag does not pay for them. Errors come first.
    const std::vector<Diagnostic>& problems() const;
    /// Whether any of them is an error of this entity's.
    bool has_error(const std::string& entity) const;

    /// Empty until the level has been given one.
    const std::filesystem::path& file() const { return file_; }

    /// Changes whenever another level takes the place of this one.
    std::uint64_t openings() const { return openings_; }

    /// An empty level. Nothing is written to `file` until it is saved.
    void start_new(Space space, std::filesystem::path file = {});
    /// Opens a level, mistakes and all. Throws FileError, and changes nothing, if there is none to show.
    void open(const std::filesystem::path& file);
    /// Commits any gesture first. Throws FileError, and keeps the old name and the unsaved work. In another
    /// folder, paths are rewritten and files copied as `Relocation` says.
    void save_as(const std::filesystem::path& file);

    /// Reads the level's prefabs and other assets afresh. It is no step of the history.
    void reread_assets();
    /// The same, if any has changed on disk. Returns whether one had.
    bool follow_assets();

    /// Points the camera at the selection, or else at the whole level.
    void frame_selection();

private:
    void start(Level level, std::filesystem::path file);
    void find_problems() const;

    const Kinds& kinds_;
    std::filesystem::path file_;
    std::uint64_t openings_ = 0;

    mutable Stage stage_;
    mutable std::uint64_t stage_revision_ = 0;
    mutable Validator validator_;
    mutable std::vector<Diagnostic> problems_;
    mutable Selection culprits_;
    mutable std::uint64_t problems_revision_ = 0;
};

}  // namespace fulcrum::editor
