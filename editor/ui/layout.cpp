#include <editor/ui/dock.hpp>
#include <editor/ui/layout.hpp>
#include <editor/ui/theme.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace fulcrum::editor {
namespace {

/// A remembered measure of the layout, at a scale of 100%.
struct Measure {
    const char* key;
    float usual;
    float least;
    float most_share;  ///< Of the room that there is.

    int within(const Settings& settings, int room) const {
        const float most = static_cast<float>(room) * most_share;
        return static_cast<int>(std::min(px(settings.number(key, usual, least, most_pixels)), most));
    }

    void drag_to(Settings& settings, float pixels) const {
        settings.set_number(key, std::round(std::max(pixels / ui_scale(), least)));
    }

    static constexpr float most_pixels = 8192;
};

constexpr Measure left_column{"layout.left", 264, 150, 0.3F};
constexpr Measure right_column{"layout.right", 310, 150, 0.34F};
/// By DockHeight.
constexpr std::array dock_heights{Measure{"layout.dock.low", 116, 70, 0.6F},
                                  Measure{"layout.dock.middling", 200, 70, 0.6F},
                                  Measure{"layout.dock.tall", 280, 70, 0.6F}};
constexpr const char* palette_share_key = "layout.palette";
constexpr float least_panel_share = 0.15F;
constexpr const char* ui_scale_key = "ui.scale";
constexpr std::array<float, 8> ui_scales{0.75F, 0.875F, 1, 1.125F, 1.25F, 1.5F, 1.75F, 2};

int whole_px(float pixels) {
    return static_cast<int>(px(pixels));
}

/// However small the window, every rectangle has a pixel in it.
PixelRect between(ivec2 low, ivec2 high) {
    return {low, glm::max(high - low, 1)};
}

/// Where the mouse is, while the gap is being dragged.
std::optional<vec2> drag_gap(Report& report, const char* name, const PixelRect& rect) {
    ImGui::SetCursorScreenPos(to_imgui(vec2{rect.corner}));
    ImGui::InvisibleButton(name, to_imgui(vec2{rect.size}));
    report.add_widget("gap", name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  packed(theme::accent));
    }
    return ImGui::IsItemActive() ? std::optional(from_imgui(ImGui::GetIO().MousePos)) : std::nullopt;
}

}  // namespace

Regions arrange_window(App& app, ivec2 window_size) {
    Settings& settings = app.settings;
    const int gap = whole_px(5);
    const float half_gap = px(2);
    const int strip_height = whole_px(34);
    const auto menu_height = static_cast<int>(ImGui::GetFrameHeight());
    const int top = menu_height + whole_px(38);
    const int bottom = std::max(window_size.y - whole_px(26), top + 1);
    const auto height = static_cast<float>(bottom - top);
    const int left = left_column.within(settings, window_size.x);
    const int right = window_size.x - right_column.within(settings, window_size.x);
    const float palette_share =
        settings.number(palette_share_key, 0.5F, least_panel_share, 1 - least_panel_share);
    const int left_split = top + static_cast<int>(height * palette_share);
    const Measure& dock = dock_heights.at(static_cast<std::size_t>(dock_height(app)));
    const int dock_top = bottom - (is_dock_open(app) ? dock.within(settings, bottom - top) : strip_height);

    if (const auto mouse = drag_gap(app.report, "left", between({left, top}, {left + gap, bottom}))) {
        left_column.drag_to(settings, mouse->x - half_gap);
    }
    if (const auto mouse = drag_gap(app.report, "right", between({right - gap, top}, {right, bottom}))) {
        right_column.drag_to(settings, static_cast<float>(window_size.x) - mouse->x - half_gap);
    }
    if (const auto mouse =
            drag_gap(app.report, "palette", between({0, left_split}, {left, left_split + gap}))) {
        settings.set_number(palette_share_key, (mouse->y - half_gap - static_cast<float>(top)) / height);
    }
    if (const auto mouse =
            drag_gap(app.report, "dock", between({left + gap, dock_top - gap}, {right - gap, dock_top}))) {
        const float wanted = static_cast<float>(bottom) - mouse->y - half_gap;
        set_dock_open(app, wanted > px(dock.least) * 0.75F);
        dock.drag_to(settings, wanted);
    }

    return {.toolbar = between({0, menu_height}, {window_size.x, top}),
            .palette = between({0, top}, {left, left_split}),
            .outliner = between({0, left_split + gap}, {left, bottom}),
            .tool_options = between({left + gap, top}, {right - gap, top + strip_height}),
            .viewport = between({left + gap, top + strip_height}, {right - gap, dock_top - gap}),
            .dock = between({left + gap, dock_top}, {right - gap, bottom}),
            .inspector = between({right, top}, {window_size.x, bottom}),
            .status = between({0, bottom}, window_size)};
}

void reset_layout(App& app) {
    app.settings.forget("layout.");
    app.settings.forget("dock.");
}

float chosen_ui_scale(const App& app, ivec2 window_size) {
    constexpr vec2 roomy_window{1800, 960};
    const vec2 room = vec2{window_size} / roomy_window;
    const float suited = std::clamp(std::floor(std::min(room.x, room.y) * 4) / 4, 1.0F, ui_scales.back());
    return app.settings.number(ui_scale_key, suited, ui_scales.front(), ui_scales.back());
}

void step_ui_scale(App& app, int direction) {
    const std::ptrdiff_t now = std::ranges::lower_bound(ui_scales, ui_scale()) - ui_scales.begin();
    const float scale =
        ui_scales.at(std::clamp<std::ptrdiff_t>(now + direction, 0, std::ssize(ui_scales) - 1));
    app.settings.set_number(ui_scale_key, scale);
    app.message = fmt::format("Interface at {:.0f}%", scale * 100);
}

void reset_ui_scale(App& app) {
    app.settings.forget(ui_scale_key);
}

}  // namespace fulcrum::editor
