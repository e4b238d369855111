#include <editor/ui/icons.hpp>
#include <editor/ui/outliner.hpp>
#include <editor/ui/widgets.hpp>

#include <imgui_stdlib.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float child_indent = 12;

std::optional<int> row_of(const Stage& stage, const std::vector<std::size_t>& rows, std::string_view name) {
    const auto found =
        std::ranges::find_if(rows, [&](std::size_t item) { return stage.items()[item].name() == name; });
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
        const Appearance& look = *workspace.stage().items()[rows_[row]].look;
        const Entity& entity = *look.entity;
        const ListRow line{.words = entity.name,
                           .aside = entity.kind,
                           .icon = look.is_marker ? icons::error : nullptr,
                           .icon_color = theme::error,
                           .selected = workspace.document.selection().contains(entity.name),
                           .indent = parent_of(entity).empty() ? 0 : child_indent};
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
    const std::vector<StageItem>& items = workspace.stage().items();
    rows_.clear();
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (matches(items[index].name(), search_) || matches(items[index].look->entity->kind, search_)) {
            rows_.push_back(index);
        }
    }
    rows_revision_ = workspace.document.revision();
}

void Outliner::click(App& app, int row) {
    const Stage& stage = app.workspace.stage();
    const ImGuiIO& io = ImGui::GetIO();
    Selection selection = io.KeyCtrl ? app.document().selection() : Selection{};
    const auto anchor = io.KeyShift ? row_of(stage, rows_, anchor_) : std::nullopt;
    if (anchor) {
        for (int each = std::min(row, *anchor); each <= std::max(row, *anchor); ++each) {
            selection.insert(stage.items()[rows_[each]].name());
        }
    } else {
        anchor_ = stage.items()[rows_[row]].name();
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
