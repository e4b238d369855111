#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/renderer.hpp>

#include <list>

namespace fulcrum::editor {

/// The templates and the sample levels, each with a picture. A click starts on one.
class LevelCards {
public:
    void draw(App& app, Renderer& renderer);

private:
    struct Card {
        std::string name;
        std::string help;
        std::filesystem::path file;  ///< Empty for a template.
        Level level;
        Canvas picture;
        ivec2 picture_size{0};
    };

    void gather(const Kinds& kinds);
    static void draw_grid(App& app, Renderer& renderer, std::list<Card>& cards, int columns, float aspect);
    static void draw_card(App& app, Renderer& renderer, Card& card, vec2 picture_size);

    bool gathered_ = false;
    std::list<Card> templates_;
    std::list<Card> samples_;
};

}  // namespace fulcrum::editor
