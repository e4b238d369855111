#include <editor/ui/icons.hpp>
#include <editor/ui/outliner.hpp>
#include <editor/ui/widgets.hpp>

#include <imgui_stdlib.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float child_indent = 12;
constexpr int deepest_indent = 6;

std::optional<int> row_of(const Stage& stage, const std::vector<HierarchyRow>& rows, std::string_view name) {
    const auto found = std::ranges::find_if(
        rows, [&](const HierarchyRow& row) { return stage.items()[row.entity].name() == name; });
    return found != rows.end() ? std::optional(static_cast<int>(found - rows.begin())) : std::nullopt;
}

}  // namespace

void Outliner::draw(App& app) {
    const Workspace& workspace = app.workspace;
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const bool searched = ImGui::InputTextWithHint("##search", "Find a name or kind", &search_);
    if (searched || rows_revision_ != workspace.document.revision()) {
        find_rows(workspace);
    }

    ImGui::BeginChild("rows");
    scroll_to_selection(workspace);
    visible_rows(rows_.size(), [&](int row) {
        const Entity& entity = *workspace.stage().items()[rows_[row].entity].look->entity;
        // Among the matches of a search, an indent would point to the wrong parent.
        const int depth = search_.empty() ? std::min(rows_[row].depth, deepest_indent) : 0;
        const ListRow line{.words = entity.name,
                           .aside = entity.kind,
                           .icon = workspace.has_error(entity.name) ? icons::error : nullptr,
                           .icon_color = theme::error,
                           .selected = workspace.document.selection().contains(entity.name),
                           .indent = child_indent * static_cast<float>(depth)};
        if (list_row(row, line)) {
            click(app, row);
        }
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            app.workspace.frame_selection();
        }
        app.report.add_widget("outliner", entity.name);
    });
    if (rows_.empty()) {
        wrapped_text(search_.empty() ? "The level is empty. Choose a kind above, and click in the view."
                                     : "Nothing matches.",
                     theme::dim);
    }
    ImGui::EndChild();
}

void Outliner::find_rows(const Workspace& workspace) {
    const Level& level = workspace.document.level();
    rows_ = hierarchy_of(level);
    std::erase_if(rows_, [&](const HierarchyRow& row) {
        const Entity& entity = *level.entities[row.entity];
        return !matches(entity.name, search_) && !matches(entity.kind, search_);
    });
    rows_revision_ = workspace.document.revision();
}

void Outliner::click(App& app, int row) {
    const Stage& stage = app.workspace.stage();
    const ImGuiIO& io = ImGui::GetIO();
    Selection selection = io.KeyCtrl ? app.document().selection() : Selection{};
    const auto anchor = io.KeyShift ? row_of(stage, rows_, anchor_) : std::nullopt;
    if (anchor) {
        for (int each = std::min(row, *anchor); each <= std::max(row, *anchor); ++each) {
            selection.insert(stage.items()[rows_[each].entity].name());
        }
    } else {
        anchor_ = stage.items()[rows_[row].entity].name();
        toggle(selection, anchor_);
    }
    app.document().select(std::move(selection));
}

/// Follows a selection that was made elsewhere.
void Outliner::scroll_to_selection(const Workspace& workspace) {
    const Selection& selection = workspace.document.selection();
    if (selection.size() != 1 || selection.contains(anchor_)) {
        return;
    }
    anchor_ = *selection.begin();
    if (const auto row = row_of(workspace.stage(), rows_, anchor_)) {
        const float height = ImGui::GetTextLineHeightWithSpacing();
        const float top = height * static_cast<float>(*row);
        if (top < ImGui::GetScrollY() || top + height > ImGui::GetScrollY() + ImGui::GetWindowHeight()) {
            ImGui::SetScrollY(std::max(top - ImGui::GetWindowHeight() / 2, 0.0F));
        }
    }
}

}  // namespace fulcrum::editor
