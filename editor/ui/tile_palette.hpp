#pragma once

#include <editor/core/tile_tool.hpp>
#include <editor/ui/app.hpp>
#include <fulcrum/view/picture_textures.hpp>

namespace fulcrum::editor {

/// The sheets of the tile layer that is being painted, to choose a tile or a block of them from.
class TilePalette {
public:
    /// Whether a tile layer is being painted.
    static bool is_wanted(App& app);

    void draw(App& app);

private:
    void draw_sheet(App& app, TileTool& tool, const Tileset& set);

    PictureTextures textures_;
    Cell pressed_{0};  ///< Where a drag over a sheet began.
};

}  // namespace fulcrum::editor
