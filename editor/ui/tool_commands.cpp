#include <editor/core/move_tool.hpp>
#include <editor/core/moving.hpp>
#include <editor/core/polygon_tool.hpp>
#include <editor/core/rotate_tool.hpp>
#include <editor/core/scale_tool.hpp>
#include <editor/core/select_tool.hpp>
#include <editor/core/wire_tool.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

namespace fulcrum::editor {
namespace {

constexpr std::array<float, 9> grid_notches{0.01F, 0.05F, 0.1F, 0.125F, 0.25F, 0.5F, 1, 2, 4};
constexpr std::array<float, 7> angle_notches{1, 5, 10, 15, 30, 45, 90};

template <typename T>
void use_tool(App& app) {
    app.use(std::make_unique<T>());
}

template <typename T>
bool is_using(const App& app) {
    return app.tool_as<T>() != nullptr;
}

void choose_step(App& app, const char* name, const char* unit, std::span<const float> notches, float& step) {
    const auto label = [unit](float notch) { return fmt::format("{}{}", notch, unit); };
    ImGui::PushID(name);
    ImGui::AlignTextToFramePadding();
    text(name, theme::dim);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(84));
    if (ImGui::BeginCombo("##step", label(step).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (const float notch : notches) {
            if (ImGui::Selectable(label(notch).c_str(), notch == step)) {
                step = notch;
            }
            app.report.add_widget("step", label(notch));
        }
        ImGui::EndCombo();
    }
    app.report.add_widget("snap", name);
    ImGui::PopID();
}

void draw_snap_options(App& app) {
    choose_step(app, "Grid", " m", grid_notches, app.workspace.snap.step);
    ImGui::SameLine();
    choose_step(app, "Angle", "°", angle_notches, app.workspace.snap.angle_step);
}

void set_grid(App& app, float step) {
    app.workspace.snap.step = step;
    app.message = fmt::format("Grid {} m", step);
}

void make_grid_finer(App& app) {
    const auto* next = std::ranges::lower_bound(grid_notches, app.workspace.snap.step);
    set_grid(app, next == grid_notches.begin() ? *next : *(next - 1));
}

void make_grid_coarser(App& app) {
    const auto* next = std::ranges::upper_bound(grid_notches, app.workspace.snap.step);
    set_grid(app, next == grid_notches.end() ? grid_notches.back() : *next);
}

void drop_and_tell(App& app) {
    const auto before = app.document().revision();
    drop_selection(app.workspace);
    if (app.document().revision() == before) {
        app.message = "There is nothing further down to land on.";
    }
}

}  // namespace

// clang-format off
std::vector<Command> tool_commands() {
    return {
        {.name = "Select", .icon = icons::pointer, .help = "Selects by a click or a box, and resizes by the faces.",
         .shortcuts = {{Key::q}}, .run = use_tool<SelectTool>, .checked = is_using<SelectTool>, .on_toolbar = true},
        {.name = "Move", .icon = icons::move, .help = "Drags entities, freely or along an arrow. Arrow keys nudge.",
         .shortcuts = {{Key::w}}, .run = use_tool<MoveTool>, .checked = is_using<MoveTool>, .on_toolbar = true},
        {.name = "Rotate", .icon = icons::rotate, .help = "Turns the selection by a ring.",
         .shortcuts = {{Key::e}}, .run = use_tool<RotateTool>, .checked = is_using<RotateTool>, .on_toolbar = true},
        {.name = "Scale", .icon = icons::scale, .help = "Multiplies the selection's sizes, lengths and points.",
         .shortcuts = {{Key::r}}, .run = use_tool<ScaleTool>, .checked = is_using<ScaleTool>, .on_toolbar = true},
        {.name = "Draw polygon", .icon = icons::vertex, .help = "Draws ground by clicks on its corners.",
         .shortcuts = {{Key::p}},
         .run = [](App& app) { app.use(std::make_unique<PolygonTool>(*polygon_kind(app.workspace.kinds()))); },
         .enabled = [](const App& app) { return polygon_kind(app.workspace.kinds()) != nullptr; },
         .checked = is_using<PolygonTool>, .on_toolbar = true},
        {.name = "Wire", .icon = icons::plug, .help = "Drags wires from outputs to inputs, and cuts them.",
         .shortcuts = {{Key::t}}, .run = use_tool<WireTool>, .checked = is_using<WireTool>, .on_toolbar = true},
        {.name = "Drop", .icon = icons::drop, .help = "Lets the selection fall onto the surface below it.",
         .shortcuts = {{Key::end}}, .run = drop_and_tell,
         .enabled = [](const App& app) { return !app.document().selection().empty(); }, .starts_section = true},
        {.name = "Snap to grid", .icon = icons::magnet,
         .help = "Drags in steps of the grid and of the angle. Holding Ctrl inverts it.",
         .shortcuts = {{Key::g}}, .run = [](App& app) { app.workspace.snap.enabled = !app.workspace.snap.enabled; },
         .checked = [](const App& app) { return app.workspace.snap.enabled; }, .starts_section = true,
         .on_toolbar = true, .options = draw_snap_options},
        {.name = "Finer grid", .help = "Makes the grid's step smaller.",
         .shortcuts = {{Key::left_bracket}}, .run = make_grid_finer},
        {.name = "Coarser grid", .help = "Makes the grid's step larger.",
         .shortcuts = {{Key::right_bracket}}, .run = make_grid_coarser},
        {.name = "Local axes", .icon = icons::cube, .help = "Moves and turns along the entity's axes, not the world's.",
         .shortcuts = {{Key::l}},
         .run = [](App& app) { app.workspace.snap.local_axes = !app.workspace.snap.local_axes; },
         .checked = [](const App& app) { return app.workspace.snap.local_axes; }, .on_toolbar = true},
    };
}
// clang-format on

}  // namespace fulcrum::editor
