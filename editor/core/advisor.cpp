#include <editor/core/advisor.hpp>

#include <chrono>

namespace fulcrum::editor {
namespace {

std::vector<Advice> advice_on(const Level& level, const Kinds& kinds) {
    try {
        return review(Simulation{level, kinds});
    } catch (const FileError& error) {
        std::vector<Advice> refusals;
        for (const Diagnostic& refusal : error.diagnostics()) {
            refusals.push_back({refusal});
        }
        return refusals;
    } catch (const std::exception& error) {
        // A fault in a game's own kind must not take unsaved work with it.
        return {{{.file = level.file, .cause = error.what()}}};
    }
}

}  // namespace

void Advisor::update(const Workspace& workspace) {
    if (work_.valid()) {
        if (work_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            return;
        }
        advice_ = work_.get();
    }
    if (is_current(workspace)) {
        return;
    }
    const Level& level = workspace.document.committed();
    revision_ = workspace.document.committed_revision();
    assets_ = level.assets;
    if (has_errors(workspace.problems())) {
        advice_.clear();
    } else {
        work_ = std::async(std::launch::async, advice_on, level, std::cref(workspace.kinds()));
    }
}

bool Advisor::is_current(const Workspace& workspace) const {
    return !work_.valid() && revision_ == workspace.document.committed_revision() &&
           assets_ == workspace.document.committed().assets;
}

}  // namespace fulcrum::editor
