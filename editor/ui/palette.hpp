#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/renderer.hpp>

#include <map>

namespace fulcrum::editor {

/// The kinds by category, each with a picture of its figure. Choosing one starts placing it.
class Palette {
public:
    void draw(App& app, Renderer& renderer);

private:
    void paint_pictures(const Workspace& workspace, Renderer& renderer);
    void draw_kind(App& app, const KindTable& kind, float width);

    std::map<const KindTable*, Canvas> pictures_;
    std::optional<Space> pictured_space_;
};

}  // namespace fulcrum::editor
