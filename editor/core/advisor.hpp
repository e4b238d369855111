#pragma once

#include <editor/core/workspace.hpp>
#include <fulcrum/sim/review.hpp>

#include <future>

namespace fulcrum::editor {

/// Finds the problems that show only once a level is built: what cannot be built, and what cannot work. It
/// builds on a thread of its own, so that no edit waits for it.
class Advisor {
public:
    /// Call each frame. It takes up finished work, and starts on the committed level if that is new.
    void update(const Workspace& workspace);

    /// While it is not current, this is about the level as it was a moment ago.
    const std::vector<Advice>& advice() const { return advice_; }
    bool is_current(const Workspace& workspace) const;

private:
    std::vector<Advice> advice_;
    std::future<std::vector<Advice>> work_;
    std::uint64_t revision_ = 0;  ///< Of the work, or with none of the advice.
    std::shared_ptr<const Assets> assets_;
};

}  // namespace fulcrum::editor
