#include <editor/core/trail_sketch.hpp>
#include <editor/ui/command_button.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/play_view.hpp>
#include <editor/ui/timeline_strip.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr float timeline_strip_height = 44;
constexpr float timeline_button_side = 28;

/// Where the ticks lie on the screen.
struct Ruler {
    ItemBox box;
    float inset = px(8);
    std::int64_t length = 1;

    float width() const { return std::max(box.width() - 2 * inset, 1.0F); }
    float x_of(double tick) const {
        return std::round(box.low.x + inset +
                          width() * static_cast<float>(tick / static_cast<double>(length)));
    }
    float x_of(std::int64_t tick) const { return x_of(static_cast<double>(tick)); }
    std::int64_t tick_at(float x) const {
        const double share = std::clamp((x - box.low.x - inset) / width(), 0.0F, 1.0F);
        return std::llround(share * static_cast<double>(length));
    }
    /// Of the bar.
    float middle() const { return box.low.y + px(15); }
};

void timeline_button(App& app, const char* name, const char* icon = nullptr) {
    const Command& command = command_named(name);
    command_button(app, command, "timeline", icon != nullptr ? icon : command.icon,
                   is_checked(command, app) ? theme::field : theme::clear, px(vec2{timeline_button_side}));
    ImGui::SameLine(0, px(2));
}

void paint_seconds(ImDrawList& list, const Ruler& ruler, int rate) {
    const double seconds = static_cast<double>(ruler.length) / rate;
    const double step = axis_over(0, seconds, std::max(static_cast<int>(ruler.width() / px(64)), 1)).step;
    for (int count = 0; count * step <= seconds; ++count) {
        const vec2 top{ruler.x_of(count * step * rate), ruler.middle() + px(11)};
        const std::string label = fmt::format("{:g} s", count * step);
        list.AddLine(to_imgui(top), to_imgui(top + vec2{0, px(13)}), packed(theme::hovered));
        if (top.x + text_width(label) < ruler.box.high.x) {
            list.AddText(nullptr, px(13), to_imgui(top + vec2{px(3), 0}), packed(theme::dim), label.c_str());
        }
    }
}

/// Each type has a shape of its own, for those who cannot tell the colours apart.
void paint_mark(ImDrawList& list, TrailMark::Type type, vec2 at) {
    const ImU32 color = packed(color_of(type));
    const auto corner = [&](float x, float y) { return to_imgui(at + px(vec2{x, y})); };
    switch (type) {
    case TrailMark::Type::jump:
        list.AddLine(corner(0, -4), corner(0, 4), color);
        break;
    case TrailMark::Type::tuning:
        list.AddRectFilled(corner(-4, -4), corner(4, 4), color);
        break;
    case TrailMark::Type::checkpoint:
        list.AddCircleFilled(corner(0, 0), px(5), color);
        break;
    case TrailMark::Type::death:
        list.AddLine(corner(-5, -5), corner(5, 5), color, px(3));
        list.AddLine(corner(-5, 5), corner(5, -5), color, px(3));
        break;
    case TrailMark::Type::goal:
        list.AddQuadFilled(corner(0, -8), corner(7, 0), corner(0, 8), corner(-7, 0), color);
        break;
    }
}

void paint_track(const Ruler& ruler, const Trail& trail, const Timeline& timeline, bool is_shown) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float y = ruler.middle();
    const auto bar = [&](float to, Color color) {
        list.AddRectFilled({ruler.x_of(0.0), y - px(5)}, {to, y + px(5)}, packed(color), px(3));
    };
    const float head = ruler.x_of(timeline.playhead());
    bar(ruler.x_of(ruler.length), theme::field);
    bar(head, is_shown ? theme::accent : theme::hovered);
    paint_seconds(list, ruler, trail.rate);
    // The jumps are many, and go under the rest.
    for (const bool jumps : {true, false}) {
        for (const TrailMark& mark : trail.marks) {
            if ((mark.type == TrailMark::Type::jump) == jumps) {
                paint_mark(list, mark.type, {ruler.x_of(mark.tick), y});
            }
        }
    }
    const ImU32 color = packed(is_shown ? theme::text : theme::dim);
    list.AddRectFilled({head - px(1), y - px(10)}, {head + px(1), y + px(10)}, color);
    list.AddTriangleFilled({head - px(5), y - px(13)}, {head + px(5), y - px(13)}, {head, y - px(7)}, color);
}

/// Null if none is within a few pixels.
const TrailMark* mark_near(const Ruler& ruler, const Trail& trail, float x) {
    const auto distance = [&](const TrailMark& mark) { return std::abs(ruler.x_of(mark.tick) - x); };
    const auto nearest = std::ranges::min_element(trail.marks, {}, distance);
    return nearest != trail.marks.end() && distance(*nearest) <= px(4) ? &*nearest : nullptr;
}

/// A press on a mark goes to its very tick, a drag scrubs, and the wheel goes tick by tick.
std::optional<std::int64_t> work_track(App& app, const Ruler& ruler) {
    if (!app.trying.has_last_play() || !(ImGui::IsItemHovered() || ImGui::IsItemActive())) {
        return std::nullopt;
    }
    const ImGuiIO& io = ImGui::GetIO();
    const Trail& trail = shown_trail(app);
    const bool is_dragged = ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1);
    const TrailMark* mark = is_dragged ? nullptr : mark_near(ruler, trail, io.MousePos.x);
    const std::int64_t tick = mark != nullptr ? mark->tick : ruler.tick_at(io.MousePos.x);
    if (!ImGui::IsItemActive()) {
        tooltip(fmt::format("{:.2f} s", trail.time_at(tick)), fmt::format("tick {}", tick),
                mark != nullptr ? describe(*mark) : "");
    }
    if (ImGui::IsItemActivated() || (is_dragged && app.play() != nullptr)) {
        scrub(app, tick);
    } else if (io.MouseWheel != 0 && app.play() != nullptr) {
        scrub(app, app.trying.timeline().playhead() + (io.MouseWheel > 0 ? -1 : 1));
    }
    return tick;
}

void paint_readout(const App& app, vec2 left, float width) {
    const Timeline& timeline = app.trying.timeline();
    const std::optional<float> progress = timeline.progress();
    const std::string detail = progress ? fmt::format("replaying {:.0f}%", *progress * 100)
                                        : fmt::format("tick {}", timeline.playhead());
    paint_text(fmt::format("{:.2f} s", timeline.trail().time_at(timeline.playhead())), left - vec2{0, px(7)},
               width, theme::text);
    ImGui::GetWindowDrawList()->AddText(nullptr, px(13), to_imgui(left + vec2{0, px(2)}),
                                        packed(progress ? theme::warning : theme::dim), detail.c_str());
}

}  // namespace

int timeline_height(const App& app) {
    return app.play() != nullptr || app.trying.has_last_play() ? static_cast<int>(px(timeline_strip_height))
                                                               : 0;
}

std::optional<std::int64_t> draw_timeline(App& app, const PixelRect& rect) {
    const vec2 low{rect.corner};
    const vec2 size{rect.size};
    ImGui::GetWindowDrawList()->AddRectFilled(to_imgui(low), to_imgui(low + size), packed(theme::panel));
    const float button = px(timeline_button_side) + px(2);
    const float button_top = low.y + (size.y - px(timeline_button_side)) / 2;
    const float readout_width = px(84);
    const bool is_roomy = size.x > px(460);

    ImGui::SetCursorScreenPos({low.x + px(6), button_top});
    timeline_button(app, "Previous mark");
    timeline_button(app, "Watch the play", app.trying.is_watching() ? icons::pause : icons::play);
    timeline_button(app, "Next mark");
    const float readout_left = ImGui::GetCursorScreenPos().x + px(6);
    const float track_right = low.x + size.x - (is_roomy ? 3 * button + px(6) : 0);
    if (is_roomy) {
        ImGui::SetCursorScreenPos({track_right, button_top});
        for (const char* name : {"The play's camera", "Path", "Clear the last play"}) {
            timeline_button(app, name);
        }
    }

    const float track_left = readout_left + readout_width;
    ImGui::SetCursorScreenPos({track_left, low.y + px(2)});
    ImGui::InvisibleButton("timeline", {std::max(track_right - track_left, 1.0F), size.y - px(2)});
    app.report.add_widget("timeline", "track");
    const Timeline& timeline = app.trying.timeline();
    const Ruler ruler{.length = std::max<std::int64_t>(timeline.length(), 1)};
    const std::optional<std::int64_t> pointed = work_track(app, ruler);
    paint_track(ruler, shown_trail(app), timeline, app.play() != nullptr);
    paint_readout(app, {readout_left, low.y + size.y / 2}, readout_width);

    app.report.add("playhead", std::to_string(timeline.playhead()));
    app.report.add("timeline length", std::to_string(timeline.length()));
    return pointed;
}

}  // namespace fulcrum::editor
