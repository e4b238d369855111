#pragma once

#include <editor/core/workspace.hpp>
#include <fulcrum/sim/review.hpp>

#include <functional>

namespace fulcrum::editor {

/// An edit that mends a problem.
struct Fix {
    std::string label;
    std::function<Change(const Level&)> make;
};

/// For one of the workspace's problems, or a piece of advice on it. The likeliest comes first.
std::vector<Fix> fixes_for(const Workspace& workspace, const Advice& advice);

}  // namespace fulcrum::editor
