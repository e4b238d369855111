#include <editor/core/path_preview.hpp>
#include <fulcrum/view/attempt.hpp>

#include <stdexcept>
#include <utility>

namespace fulcrum::editor {
namespace {

Trail trail_of(const PlayedRun& played, const Kinds& kinds, Headway& headway) {
    Attempt attempt{played.level, kinds, {.replay = &played.run}};
    if (!attempt.player()) {
        throw std::runtime_error("the level has no player");
    }
    Trail trail;
    trail.observe(attempt);
    while (!attempt.replay_ended() && !headway.cancelled) {
        attempt.step({});
        trail.observe(attempt);
        headway.done = static_cast<float>(trail.last_tick()) / static_cast<float>(played.run.steps());
    }
    return trail;
}

}  // namespace

void PathPreview::update(const Workspace& workspace, const std::shared_ptr<const PlayedRun>& played,
                         const Level& as_left) {
    if (played != played_) {
        clear();
        played_ = played;
    }
    if (!played_) {
        return;
    }
    if (std::optional<Outcome> outcome = replay_.take()) {
        redrawn_ = std::move(outcome->trail);
        problem_ = std::move(outcome->problem);
    }
    const Document& document = workspace.document;
    const bool changed = std::exchange(seen_revision_, document.revision()) != document.revision();
    frames_unchanged_ = changed ? 0 : frames_unchanged_ + 1;
    if (started_revision_ == document.revision()) {
        return;
    }
    // If each frame of a drag cancelled the replay, none would finish. So it goes on until the drag rests.
    constexpr int frames_of_rest = 6;
    const bool rests = frames_unchanged_ >= frames_of_rest && replay_.done() < 0.5F;
    if (!replay_.is_running() || !document.in_gesture() || rests) {
        start(workspace, as_left);
    }
}

void PathPreview::start(const Workspace& workspace, const Level& as_left) {
    const Level& level = workspace.document.level();
    if (is_same_level(level, as_left)) {
        clear();
    } else {
        replay_.start([played = played_, as_left, level, &kinds = workspace.kinds()](Headway& headway) {
            try {
                return Outcome{trail_of(after_edits(*played, as_left, level, kinds), kinds, headway)};
            } catch (const std::exception& error) {
                return Outcome{.problem = cause_of_failure(error)};
            }
        });
    }
    started_revision_ = workspace.document.revision();
}

void PathPreview::clear() {
    replay_.cancel();
    redrawn_.reset();
    problem_.clear();
    started_revision_ = 0;
}

}  // namespace fulcrum::editor
