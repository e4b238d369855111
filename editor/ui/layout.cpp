#include <editor/ui/layout.hpp>
#include <editor/ui/theme.hpp>

#include <algorithm>
#include <optional>

namespace fulcrum::editor {
namespace {

constexpr int toolbar_height = 38;
constexpr int status_height = 26;
constexpr int gap = 5;
constexpr float narrowest_column = 150;
constexpr float widest_column_share = 0.32F;
constexpr float least_panel_share = 0.08F;

/// However small the window, every rectangle has a pixel in it.
PixelRect between(ivec2 low, ivec2 high) {
    return {low, glm::max(high - low, 1)};
}

/// Where the mouse is, while the gap is being dragged.
std::optional<vec2> drag_gap(const char* name, const PixelRect& rect) {
    ImGui::SetCursorScreenPos(to_imgui(vec2{rect.corner}));
    ImGui::InvisibleButton(name, to_imgui(vec2{rect.size}));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  packed(theme::accent));
    }
    return ImGui::IsItemActive() ? std::optional(from_imgui(ImGui::GetIO().MousePos)) : std::nullopt;
}

int column_width(float wanted, int window_width) {
    const float widest = static_cast<float>(window_width) * widest_column_share;
    return static_cast<int>(std::min(std::max(wanted, narrowest_column), widest));
}

}  // namespace

Regions Layout::arrange(ivec2 window_size) {
    const auto menu_height = static_cast<int>(ImGui::GetFrameHeight());
    const int top = menu_height + toolbar_height;
    const int bottom = std::max(window_size.y - status_height, top + 1);
    const auto height = static_cast<float>(bottom - top);
    const int left = column_width(left_width_, window_size.x);
    const int right = window_size.x - column_width(right_width_, window_size.x);
    const int left_split = top + static_cast<int>(height * palette_share_);
    const int right_split = bottom - static_cast<int>(height * problems_share_);
    const auto share_above = [&](vec2 mouse) {
        return std::clamp((mouse.y - static_cast<float>(top)) / height, least_panel_share,
                          1 - least_panel_share);
    };

    if (const auto mouse = drag_gap("left", between({left, top}, {left + gap, bottom}))) {
        left_width_ = mouse->x - gap / 2.0F;
    }
    if (const auto mouse = drag_gap("right", between({right - gap, top}, {right, bottom}))) {
        right_width_ = static_cast<float>(window_size.x) - mouse->x - gap / 2.0F;
    }
    if (const auto mouse = drag_gap("palette", between({0, left_split}, {left, left_split + gap}))) {
        palette_share_ = share_above(*mouse);
    }
    if (const auto mouse =
            drag_gap("problems", between({right, right_split - gap}, {window_size.x, right_split}))) {
        problems_share_ = 1 - share_above(*mouse);
    }

    return {.toolbar = between({0, menu_height}, {window_size.x, top}),
            .palette = between({0, top}, {left, left_split}),
            .outliner = between({0, left_split + gap}, {left, bottom}),
            .viewport = between({left + gap, top}, {right - gap, bottom}),
            .inspector = between({right, top}, {window_size.x, right_split - gap}),
            .problems = between({right, right_split}, {window_size.x, bottom}),
            .status = between({0, bottom}, window_size)};
}

}  // namespace fulcrum::editor
