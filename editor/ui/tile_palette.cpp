#include <editor/ui/cutout_picture.hpp>
#include <editor/ui/tile_palette.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// Of a tile as the palette shows it. A wide sheet keeps its layout, and scrolls.
vec2 shown_tile_size(const SpriteSheet& sheet, float width) {
    const vec2 shape = vec2{sheet.frame} / static_cast<float>(std::max(sheet.frame.x, sheet.frame.y));
    const float fitting = std::floor(width / (static_cast<float>(sheet.grid().x) * shape.x));
    return glm::max(glm::floor(shape * std::clamp(fitting, px(20), px(48))), 1.0F);
}

bool stamp_holds(const TileStamp& stamp, std::uint32_t number) {
    return std::ranges::count(stamp.tiles, number, &PaintedTile::number) > 0;
}

}  // namespace

bool TilePalette::is_wanted(App& app) {
    auto* tool = dynamic_cast<TileTool*>(&app.tool());
    return tool != nullptr && app.play() == nullptr && tool->canvas(app.workspace).layer.has_value();
}

void TilePalette::draw(App& app) {
    auto& tool = dynamic_cast<TileTool&>(app.tool());
    const std::vector<Tileset>& sets = tool.canvas(app.workspace).layer.value().tilesets.all();
    if (sets.empty()) {
        wrapped_text(
            "This layer has no tiles yet. In the inspector, add a row to its tilesets and choose an image.",
            theme::dim);
        return;
    }
    ImGui::BeginChild("sheets", {0, 0}, {}, ImGuiWindowFlags_HorizontalScrollbar);
    for (const Tileset& set : sets) {
        ImGui::PushID(static_cast<int>(&set - sets.data()));
        // Single pictures stand side by side.
        const bool is_single = set.sheet && set.sheet->count() == 1;
        if (!is_single) {
            heading(set.name);
        }
        if (set.sheet) {
            draw_sheet(app, tool, set);
        } else {
            wrapped_text("It has no image that can be used.", theme::dim);
        }
        const bool next_is_single = &set != &sets.back() && (&set)[1].sheet && (&set)[1].sheet->count() == 1;
        const float room = ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x - ItemBox{}.high.x;
        if (is_single && next_is_single && room > px(60)) {
            ImGui::SameLine();
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void TilePalette::draw_sheet(App& app, TileTool& tool, const Tileset& set) {
    const SpriteSheet& sheet = set.sheet.value();
    const Cell grid = sheet.grid();
    const vec2 tile = shown_tile_size(sheet, ImGui::GetContentRegionAvail().x);
    ImGui::InvisibleButton("##sheet", to_imgui(tile * vec2{grid}));
    const vec2 corner = ItemBox{}.low;
    const auto cell_under = [&](vec2 pixel) {
        return Cell{glm::clamp(glm::floor((pixel - corner) / tile), vec2{0}, vec2{grid - 1})};
    };
    const auto index_of = [&](Cell cell) { return static_cast<std::uint32_t>(cell.y * grid.x + cell.x); };

    const Cell pointed = cell_under(from_imgui(ImGui::GetIO().MousePos));
    pressed_ = ImGui::IsItemActivated() ? pointed : pressed_;
    if (ImGui::IsItemActive()) {
        tool.stamp = TileStamp::of_sheet(set.first, grid.x, pressed_, pointed);
        tool.mode = tool.mode == TileTool::Mode::erase ? TileTool::Mode::brush : tool.mode;
    }
    tooltip(fmt::format("Tile {}", set.first + index_of(pointed)), set.name,
            "Drag to choose a block of tiles.");

    ImDrawList& painter = *ImGui::GetWindowDrawList();
    painter.AddRectFilled(to_imgui(corner), to_imgui(corner + tile * vec2{grid}), packed(theme::field));
    const Cell first = cell_under(from_imgui(painter.GetClipRectMin()));
    const Cell last = cell_under(from_imgui(painter.GetClipRectMax()));
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const std::uint32_t index = index_of({column, row});
            const vec2 low = corner + tile * vec2{column, row};
            paint_cutout(textures_, sheet.at(index), low, low + tile);
            if (stamp_holds(tool.stamp, set.first + index)) {
                painter.AddRect(to_imgui(low + 1.0F), to_imgui(low + tile - 1.0F),
                                packed(theme::bright_accent), 0, 0, px(2));
            }
            if (app.report.wanted()) {
                const vec2 centre = low + tile / 2.0F;
                app.report.add(fmt::format("widget/tile/{}", set.first + index), {centre.x, centre.y});
            }
        }
    }
}

}  // namespace fulcrum::editor
