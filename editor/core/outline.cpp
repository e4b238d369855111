#include <editor/core/hierarchy.hpp>
#include <editor/core/outline.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/member_names.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

std::optional<Severity> worse(std::optional<Severity> a, std::optional<Severity> b) {
    return a && b ? std::min(a, b) : std::max(a, b);
}

void drop_folded(std::vector<Outline::Row>& rows) {
    std::vector<Outline::Row> kept;
    for (Outline::Row& row : rows) {
        if (!kept.empty() && !kept.back().is_open && row.depth > kept.back().depth) {
            kept.back().problem = worse(kept.back().problem, row.problem);
        } else {
            kept.push_back(std::move(row));
        }
    }
    rows = std::move(kept);
}

/// Keeps what is found, and its parents.
void drop_unfound(std::vector<Outline::Row>& rows, const std::string& search) {
    const auto has_it = [&](const std::string& words) {
        return lower_case(words).find(search) != std::string::npos;
    };
    std::vector<Outline::Row> kept;
    for (std::size_t left = rows.size(); left > 0; --left) {
        Outline::Row& row = rows[left - 1];
        row.is_found = has_it(row.name()) || has_it(row.entity->kind);
        row.has_children = !kept.empty() && kept.back().depth > row.depth;
        row.is_open = true;
        if (row.is_found || row.has_children) {
            kept.push_back(std::move(row));
        }
    }
    rows.assign(kept.rbegin(), kept.rend());
}

}  // namespace

const std::vector<Outline::Row>& Outline::rows(const Workspace& workspace) {
    const Document& document = workspace.document;
    // A gesture that has begun changes no row that matters. One that has ended may have been cancelled.
    const bool gesture_ended = in_gesture_ && !document.in_gesture();
    if (is_stale_ || gesture_ended || revision_ != document.committed_revision() ||
        problem_count_ != workspace.problems().size()) {
        find_rows(workspace);
        is_stale_ = false;
        revision_ = document.committed_revision();
        in_gesture_ = document.in_gesture();
        problem_count_ = workspace.problems().size();
    }
    return rows_;
}

void Outline::find_rows(const Workspace& workspace) {
    std::map<std::string_view, std::optional<Severity>> problems;
    for (const Diagnostic& problem : workspace.problems()) {
        problems[problem.entity] = worse(problems[problem.entity], problem.severity);
    }
    const Stage& stage = workspace.stage();
    const std::vector<HierarchyRow> tree = hierarchy_of(stage);
    rows_.clear();
    for (std::size_t index = 0; index < tree.size(); ++index) {
        Row row{stage.items()[tree[index].item].look->entity, tree[index].depth};
        row.has_children = index + 1 < tree.size() && tree[index + 1].depth > row.depth;
        const auto opened = opened_.find(row.name());
        row.is_open = opened != opened_.end() ? opened->second : !is_instance(*row.entity);
        if (const auto problem = problems.find(row.name()); problem != problems.end()) {
            row.problem = problem->second;
        }
        rows_.push_back(std::move(row));
    }
    if (search_.empty()) {
        drop_folded(rows_);
    } else {
        drop_unfound(rows_, search_);
    }
}

std::optional<int> Outline::row_of(std::string_view name) const {
    const auto found = std::ranges::find(rows_, name, &Row::name);
    return found != rows_.end() ? std::optional(static_cast<int>(found - rows_.begin())) : std::nullopt;
}

void Outline::search(std::string_view words) {
    search_ = lower_case(words);
    is_stale_ = true;
}

void Outline::set_open(const std::string& name, bool open) {
    opened_[name] = open;
    is_stale_ = true;
}

void Outline::reveal(const Stage& stage, std::string_view name) {
    const StageItem* item = stage.find(name);
    if (item == nullptr) {
        return;
    }
    for (const StageItem* above : ancestors_of(stage, *item)) {
        set_open(above->name(), true);
    }
}

}  // namespace fulcrum::editor
