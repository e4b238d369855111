#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/renderer.hpp>

#include <map>

namespace fulcrum::editor {

/// A search box and a tab for each category, over the kinds, each with a picture of its figure. Choosing one
/// starts placing it.
class Palette {
public:
    void draw(App& app, Renderer& renderer);

private:
    void paint_pictures(const Workspace& workspace, Renderer& renderer);
    std::vector<const KindTable*> shown_kinds(const Schema& schema) const;
    void draw_tabs(App& app);
    void draw_kind(App& app, const KindTable& kind, float width);

    std::string search_;
    std::string category_;
    std::map<const KindTable*, Canvas> pictures_;  ///< None for a kind that only says its name.
    float pictured_scale_ = 0;
    std::optional<Space> pictured_space_;
};

}  // namespace fulcrum::editor
