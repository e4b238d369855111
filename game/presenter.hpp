#pragma once

#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/renderer.hpp>
#include <game/flow.hpp>

#include <map>

namespace fulcrum::game {

/// Draws a Flow. The Window and the kinds must outlive it.
class Presenter {
public:
    /// For a still, the quality is fine and every card has its picture at once. In play the pictures come one
    /// to a frame.
    enum class Purpose : std::uint8_t { play, still };

    Presenter(const Kinds& kinds, Purpose purpose);

    /// The viewport starts at the top left.
    void draw(Flow& flow, const Viewport& viewport);

private:
    struct Thumbnail {
        Canvas canvas;
        ivec2 size{0};
    };

    void apply_quality(QualityChoice choice);
    void draw_thumbnails(const Flow& flow, const Viewport& viewport);
    void render(Thumbnail& thumbnail, const std::filesystem::path& level);

    const Kinds& kinds_;
    Purpose purpose_;
    std::unique_ptr<Renderer> renderer_ = std::make_unique<Renderer>();
    QualityChoice quality_ = QualityChoice::automatic;
    std::map<int, Thumbnail> thumbnails_;  ///< By the level's place.
};

}  // namespace fulcrum::game
