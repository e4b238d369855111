#pragma once

#include <editor/core/played_run.hpp>
#include <editor/core/trail.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/base/background.hpp>

namespace fulcrum::editor {

/// Where a play's input would lead in the level as it is now. It replays on a thread of its own, so that no
/// edit waits for it.
class PathPreview {
public:
    /// Call each frame, with null if there is no play to follow. `as_left` is the document's level as the
    /// play left it.
    void update(const Workspace& workspace, const std::shared_ptr<const PlayedRun>& played,
                const Level& as_left);

    /// Null while the level is as the play left it. Until a replay ends, this is the one before.
    const Trail* trail() const { return redrawn_ ? &*redrawn_ : nullptr; }
    /// Why the last replay could not be made, or empty.
    const std::string& problem() const { return problem_; }
    bool is_busy() const { return replay_.is_running(); }

private:
    struct Outcome {
        std::optional<Trail> trail;
        std::string problem;
    };

    void clear();
    void start(const Workspace& workspace, const Level& as_left);

    std::shared_ptr<const PlayedRun> played_;
    std::uint64_t seen_revision_ = 0;
    std::uint64_t started_revision_ = 0;
    int frames_unchanged_ = 0;
    std::optional<Trail> redrawn_;
    std::string problem_;
    Background<Outcome> replay_;
};

}  // namespace fulcrum::editor
