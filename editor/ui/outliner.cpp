#include <editor/core/hiding.hpp>
#include <editor/core/labels.hpp>
#include <editor/ui/bars.hpp>
#include <editor/ui/commands.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/outliner.hpp>
#include <editor/ui/outliner_row.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum::editor {
namespace {

constexpr const char* row_menu = "row menu";

std::pair<std::size_t, std::string> gist_of(const Selection& selection) {
    return {selection.size(), selection.empty() ? "" : *selection.begin()};
}

/// The selection if the entity is in it, and otherwise the entity alone.
Selection meant_by(const App& app, const std::string& name) {
    return app.document().selection().contains(name) ? app.document().selection() : Selection{name};
}

void toggle_flag(App& app, const Entity& entity, EditingFlag flag) {
    const bool on = !(own_editing_state(entity).*flag);
    app.document().apply(set_editing(app.workspace, {entity.name}, flag, on));
}

void draw_row_menu(App& app) {
    if (!ImGui::BeginPopup(row_menu)) {
        return;
    }
    for (const char* name :
         {"Rename", "Delete", "Cut", "Copy", "Paste", "Duplicate", "Group", "Ungroup", "Hide", "Lock"}) {
        draw_menu_item(app, command_named(name));
    }
    ImGui::EndPopup();
}

/// `place` is the mouse's height in rows, from the top of the first.
Drop drop_at(const std::vector<Outline::Row>& rows, float place) {
    constexpr float edge = 0.28F;
    const auto index = static_cast<std::size_t>(std::max(place, 0.0F));
    if (index >= rows.size()) {
        return {};
    }
    const Outline::Row& row = rows[index];
    const float within = place - static_cast<float>(index);
    if (within < edge) {
        return {row.name(), Drop::Side::before};
    }
    if (within < 1 - edge) {
        return {row.name(), Drop::Side::inside};
    }
    // Just under an open parent is just over its first child.
    return row.has_children && row.is_open ? Drop{rows[index + 1].name(), Drop::Side::before}
                                           : Drop{row.name(), Drop::Side::after};
}

/// A box round a new parent, or a line between two rows.
void paint_drop(const std::vector<Outline::Row>& rows, const Drop& drop, float place, vec2 top) {
    const float height = ImGui::GetTextLineHeightWithSpacing();
    const float right = top.x + ImGui::GetWindowContentRegionMax().x - ImGui::GetWindowContentRegionMin().x;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (drop.side == Drop::Side::inside && !drop.target.empty()) {
        const float y = top.y + std::floor(place) * height;
        list.AddRect({top.x, y}, {right, y + height}, packed(theme::bright_accent), px(3), 0, px(2));
        return;
    }
    const auto target = std::ranges::find(rows, drop.target, &Outline::Row::name);
    const float left = top.x + (target != rows.end() ? OutlinerRow::indent(target->depth) : 0);
    const float y = top.y + std::clamp(std::round(place), 0.0F, static_cast<float>(rows.size())) * height;
    list.AddLine({left, y}, {right, y}, packed(theme::bright_accent), px(2));
}

void scroll_near_edges() {
    constexpr float rows_a_second = 20;
    const float height = ImGui::GetTextLineHeightWithSpacing();
    const float y = ImGui::GetIO().MousePos.y - ImGui::GetWindowPos().y;
    const float push =
        std::min(y - height / 2, 0.0F) + std::max(y - ImGui::GetWindowHeight() + height / 2, 0.0F);
    if (push != 0) {
        ImGui::SetScrollY(
            std::max(ImGui::GetScrollY() + push * rows_a_second * ImGui::GetIO().DeltaTime, 0.0F));
    }
}

}  // namespace

void Outliner::draw(App& app) {
    finish_renaming(app);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (ImGui::InputTextWithHint("##search", "Find a name or kind", &search_)) {
        outline_.search(search_);
    }
    app.report.add_widget("search", "outliner");

    ImGui::BeginChild("rows");
    follow_selection(app);
    const Rows& rows = outline_.rows(app.workspace);
    const vec2 top = from_imgui(ImGui::GetCursorScreenPos()) - vec2{0, ImGui::GetStyle().ItemSpacing.y / 2};
    visible_rows(rows.size(), [&](int index) { draw_row(app, rows, index); });
    if (rows.empty()) {
        wrapped_text(search_.empty() ? "The level is empty. Choose a kind above, and click in the view."
                                     : "Nothing matches.",
                     theme::dim);
    }
    drag(app, rows, top);
    if (ImGui::IsWindowHovered() && ImGui::IsMouseReleased(ImGuiMouseButton_Right)) {
        ImGui::OpenPopup(row_menu);
    }
    draw_row_menu(app);
    ImGui::EndChild();
    finish_renaming(app);
}

void Outliner::follow_selection(App& app) {
    const Selection& selection = app.document().selection();
    const bool renames = std::exchange(app.wants_rename, false) && selection.size() == 1;
    const bool changed = std::exchange(followed_, gist_of(selection)) != gist_of(selection);
    if (renames) {
        renamed_ = *selection.begin();
        frames_renaming_ = 0;
        if (!outline_.row_of(renamed_)) {
            search_.clear();
            outline_.search(search_);
        }
    }
    if (renames || (changed && !selection.empty())) {
        anchor_ = *selection.begin();
        scroll_to(app.workspace, anchor_);
    }
}

void Outliner::scroll_to(const Workspace& workspace, const std::string& name) {
    outline_.reveal(workspace.stage(), name);
    outline_.rows(workspace);
    if (const auto row = outline_.row_of(name)) {
        const float height = ImGui::GetTextLineHeightWithSpacing();
        const float top = height * static_cast<float>(*row);
        if (top < ImGui::GetScrollY() || top + height > ImGui::GetScrollY() + ImGui::GetWindowHeight()) {
            ImGui::SetScrollY(std::max(top - ImGui::GetWindowHeight() / 2, 0.0F));
        }
    }
}

void Outliner::draw_row(App& app, const Rows& rows, int index) {
    using Part = OutlinerRow::Part;
    const Outline::Row& row = rows[index];
    const bool is_renamed = row.name() == renamed_;
    const bool clicked = list_row(index, {.selected = app.document().selection().contains(row.name())});
    app.report.add_widget("outliner", row.name());
    const StageItem* item = app.workspace.stage().find(row.name());
    if (item == nullptr) {
        return;
    }
    const OutlinerRow looks(row, *item);
    looks.paint(app, !is_renamed);
    if (is_renamed) {
        let_widgets_cover_last();
        draw_name_box(app, looks.name_corner(), looks.name_width());
        return;
    }

    const Part part = looks.part_under_mouse();
    const bool hovered = ImGui::IsItemHovered();
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) && dragged_.empty() &&
        app.play() == nullptr) {
        dragged_ = meant_by(app, row.name());
    } else if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        app.document().select(meant_by(app, row.name()));
    } else if (hovered && part == Part::name && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        app.workspace.frame_selection();
    }
    if (!clicked || !dragged_.empty()) {
        return;
    }
    if (part == Part::name) {
        select(app, rows, index);
    } else if (part == Part::fold) {
        outline_.set_open(row.name(), !row.is_open);
    } else {
        toggle_flag(app, *item->look->entity,
                    part == Part::eye ? &EditingState::hidden : &EditingState::locked);
    }
}

void Outliner::draw_name_box(App& app, vec2 corner, float width) {
    const ImVec2 next_row = ImGui::GetCursorScreenPos();
    const float margin = px(3);
    ImGui::SetCursorScreenPos({corner.x - margin, corner.y});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {margin, 0});
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(name_editor_.fault(app) ? theme::error : theme::text));
    ImGui::SetNextItemWidth(width);
    if (name_widget_ == 0) {
        ImGui::SetKeyboardFocusHere();
    }
    name_editor_.draw(renamed_);
    app.report.add_widget("renaming", renamed_);
    if (ImGui::IsItemActive()) {
        name_widget_ = active_widget();
    }
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    ImGui::SetCursorScreenPos(next_row);
}

void Outliner::finish_renaming(App& app) {
    // The row has to be scrolled to and then focused, each in a frame of its own. This is called twice a
    // frame.
    constexpr int longest_wait = 10;
    name_editor_.finish(app);
    const bool ended = name_widget_ != 0 ? name_widget_ != active_widget() : frames_renaming_ > longest_wait;
    if (ended) {
        renamed_.clear();
        name_widget_ = 0;
    } else if (!renamed_.empty()) {
        ++frames_renaming_;
    }
}

void Outliner::select(App& app, const Rows& rows, int index) {
    const ImGuiIO& io = ImGui::GetIO();
    Selection selection = io.KeyCtrl ? app.document().selection() : Selection{};
    if (const auto anchor = io.KeyShift ? outline_.row_of(anchor_) : std::nullopt) {
        for (int each = std::min(index, *anchor); each <= std::max(index, *anchor); ++each) {
            if (rows[each].is_found) {
                selection.insert(rows[each].name());
            }
        }
    } else {
        anchor_ = rows[index].name();
        toggle(selection, anchor_);
    }
    followed_ = gist_of(selection);
    app.document().select(std::move(selection));
}

void Outliner::drag(App& app, const Rows& rows, vec2 top) {
    if (is_key_pressed(Key::escape)) {
        dragged_.clear();
    }
    if (dragged_.empty()) {
        return;
    }
    const float place = (ImGui::GetIO().MousePos.y - top.y) / ImGui::GetTextLineHeightWithSpacing();
    const Drop drop = drop_at(rows, place);
    const bool lands = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
                       can_drop(app.workspace, dragged_, drop);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (lands) {
            paint_drop(rows, drop, place, top);
        }
        scroll_near_edges();
        const bool inside = drop.side == Drop::Side::inside && !drop.target.empty();
        ImGui::BeginTooltip();
        text(label_for("Put", dragged_) + (inside ? " on " + drop.target : " here"),
             lands ? theme::text : theme::dim);
        ImGui::EndTooltip();
        return;
    }
    if (lands) {
        Change change = rearrange(app.workspace, dragged_, drop);
        change.selection = dragged_;
        app.document().apply(std::move(change));
        outline_.reveal(app.workspace.stage(), *dragged_.begin());
    }
    dragged_.clear();
}

}  // namespace fulcrum::editor
