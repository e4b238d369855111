#include <editor/core/edits.hpp>
#include <editor/core/tile_tool.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/command_button.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>

namespace fulcrum::editor {
namespace {

using TileMode = TileTool::Mode;

TileTool* tile_tool_of(const App& app) {
    return dynamic_cast<TileTool*>(&app.tool());
}

bool has_tilemaps(const App& app) {
    return app.workspace.kinds().find(tilemap_kind) != nullptr;
}

template <TileMode Mode>
bool paints_by(const App& app) {
    return tile_tool_of(app) != nullptr && tile_tool_of(app)->mode == Mode;
}

template <TileMode Mode>
void paint_by(App& app) {
    if (tile_tool_of(app) == nullptr) {
        app.use(std::make_unique<TileTool>());
    }
    tile_tool_of(app)->mode = Mode;
}

void start_tile_map(App& app) {
    Entity map{.kind = std::string(tilemap_kind)};
    map.set("rows", Value::List{});
    app.document().apply(place(app.document().level(), std::move(map)));
    paint_by<TileMode::brush>(app);
}

void start_tile_layer(App& app) {
    app.document().apply(place(app.document().level(), {.kind = std::string(tile_layer_kind)}));
    paint_by<TileMode::brush>(app);
}

void draw_stamp_buttons(App& app, TileStamp& stamp) {
    struct Turn {
        const char* name;
        const char* icon;
        TileStamp (TileStamp::*apply)() const;
    };
    constexpr std::array<Turn, 3> turns{{{"Flip across", icons::flip, &TileStamp::flipped_x},
                                         {"Flip upside down", icons::flip_vertical, &TileStamp::flipped_y},
                                         {"Turn clockwise", icons::rotate, &TileStamp::turned}}};
    for (const Turn& turn : turns) {
        ImGui::SameLine(0, px(&turn == turns.data() ? 14 : 2));
        if (colored_button(turn.icon, theme::clear, vec2{ImGui::GetFrameHeight() * 1.2F, 0})) {
            stamp = (stamp.*turn.apply)();
        }
        app.report.add_widget("tiles", turn.name);
        tooltip(turn.name, "", "Of the tiles that will be painted.");
    }
}

/// A button whose face is the tile's own shape.
bool tile_button(const TileType& type, bool chosen) {
    const float side = ImGui::GetFrameHeight();
    ImGui::PushID(type.name);
    const bool clicked = colored_button("##tile", chosen ? theme::accent : theme::clear, vec2{side});
    ImGui::PopID();
    const float inset = px(5);
    const vec2 top_left = ItemBox{}.low + inset;
    std::vector<ImVec2> corners;
    for (const vec2 corner : tile_outline(type.symbol)) {
        // ImGui smooths the edges of what runs clockwise on the screen.
        corners.insert(corners.begin(), to_imgui(top_left + vec2{corner.x, -corner.y} * (side - 2 * inset)));
    }
    ImGui::GetWindowDrawList()->AddConvexPolyFilled(corners.data(), static_cast<int>(corners.size()),
                                                    packed(theme::text));
    tooltip(type.name, std::string(1, type.symbol));
    return clicked;
}

void draw_tile_options(App& app) {
    for (const char* name : {"Tile brush", "Tile rectangle", "Tile fill", "Tile eraser"}) {
        const Command& command = command_named(name);
        const Color face = is_checked(command, app) ? theme::accent : theme::clear;
        command_button(app, command, "tiles", command.icon, face, vec2{ImGui::GetFrameHeight() * 1.2F, 0});
        ImGui::SameLine(0, px(2));
    }
    TileTool& tool = *tile_tool_of(app);
    if (tool.canvas(app.workspace).layer) {
        draw_stamp_buttons(app, tool.stamp);
        return;
    }
    for (const TileType& type : tile_types) {
        ImGui::SameLine(0, px(&type == tile_types.data() ? 14 : 2));
        if (tile_button(type, tool.symbol == type.symbol && tool.mode != TileMode::erase)) {
            tool.symbol = type.symbol;
            tool.mode = tool.mode == TileMode::erase ? TileMode::brush : tool.mode;
        }
        app.report.add_widget("tiles", type.name);
    }
}

}  // namespace

// clang-format off
std::vector<Command> tile_commands() {
    return {
        {.name = "Paint tiles", .icon = icons::grid,
         .help = "Paints the selected tile map or tile layer, or else ground in a new map.",
         .shortcuts = {{Key::m}}, .run = paint_by<TileMode::brush>, .enabled = has_tilemaps,
         .checked = [](const App& app) { return tile_tool_of(app) != nullptr; },
         .on_toolbar = true, .options = draw_tile_options},
        {.name = "Tile brush", .icon = icons::brush, .help = "Paints each tile that the cursor crosses.",
         .run = paint_by<TileMode::brush>, .enabled = has_tilemaps, .checked = paints_by<TileMode::brush>,
         .starts_section = true},
        {.name = "Tile rectangle", .icon = icons::rectangle, .help = "Paints a rectangle of tiles.",
         .shortcuts = {{Key::u}}, .run = paint_by<TileMode::rectangle>, .enabled = has_tilemaps,
         .checked = paints_by<TileMode::rectangle>},
        {.name = "Tile fill", .icon = icons::fill, .help = "Replaces the like tiles that join the one clicked.",
         .shortcuts = {{Key::i}}, .run = paint_by<TileMode::fill>, .enabled = has_tilemaps,
         .checked = paints_by<TileMode::fill>},
        {.name = "Tile eraser", .icon = icons::eraser, .help = "Empties each tile that the cursor crosses.",
         .shortcuts = {{Key::o}}, .run = paint_by<TileMode::erase>, .enabled = has_tilemaps,
         .checked = paints_by<TileMode::erase>},
        {.name = "New tile map", .icon = icons::add,
         .help = "Starts another map, for tiles of another size, surface or look.",
         .run = start_tile_map, .enabled = has_tilemaps, .starts_section = true},
        {.name = "New tile layer", .icon = icons::add,
         .help = "Starts a layer of picture tiles, which nothing collides with.", .run = start_tile_layer,
         .enabled = [](const App& app) { return app.workspace.kinds().find(tile_layer_kind) != nullptr; }},
    };
}
// clang-format on

}  // namespace fulcrum::editor
