#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/renderer.hpp>

#include <map>

namespace fulcrum::editor {

/// A tab for each category, over its kinds, each with a picture of its figure. Choosing one starts placing
/// it.
class Palette {
public:
    void draw(App& app, Renderer& renderer);

private:
    void paint_pictures(const Workspace& workspace, Renderer& renderer);
    void draw_tabs(App& app);
    void draw_kind(App& app, const KindTable& kind, float width);

    std::string category_;
    std::map<const KindTable*, Canvas> pictures_;
    std::optional<Space> pictured_space_;
};

}  // namespace fulcrum::editor
