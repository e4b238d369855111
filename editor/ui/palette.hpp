#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/renderer.hpp>

#include <map>

namespace fulcrum::editor {

/// A search box and a tab for each category, over the kinds and the level's prefabs, each with a picture of
/// its figure. Choosing one starts placing it.
class Palette {
public:
    void draw(App& app, Renderer& renderer);

private:
    struct Item {
        const KindTable* kind;
        Entity sample;  ///< Its name is the item's.
    };

    void keep_fresh(const Level& level);
    std::vector<Item> shown_items(const Schema& schema) const;
    void choose(App& app, const Item& item);
    void draw_tabs(App& app);
    void draw_item(App& app, Renderer& renderer, const Item& item, float width);
    /// Null for a kind whose figure only says its name.
    const Canvas* picture_of(const Item& item, const Workspace& workspace, Renderer& renderer);

    std::string search_;
    std::string category_;
    std::vector<Entity> prefabs_;
    double next_look_for_prefabs_ = 0;

    std::map<std::pair<const KindTable*, std::string>, std::optional<Canvas>> pictures_;
    // What the pictures were drawn for.
    Space space_ = Space::two_d;
    float scale_ = 0;
    std::shared_ptr<const Assets> assets_;
};

}  // namespace fulcrum::editor
