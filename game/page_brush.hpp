#pragma once

#include <fulcrum/view/overlay.hpp>
#include <game/page.hpp>

#include <utility>

namespace fulcrum {
class Renderer;
}

namespace fulcrum::game {

/// Draws into an Overlay in a page's measures.
class PageBrush {
public:
    static constexpr vec2 from_left{0, 0.5F};
    static constexpr vec2 centred{0.5F, 0.5F};
    static constexpr vec2 from_right{1, 0.5F};

    /// `renderer` measures the text.
    PageBrush(ivec2 window, Renderer& renderer) : window_{window}, fit_{window}, renderer_{renderer} {}

    /// The whole window, which may reach past the page.
    Patch everything() const { return {fit_.to_page(vec2{0}), vec2{window_} / fit_.scale}; }

    void fill(const Patch& patch, Color color, float radius, float outline = 0);
    void disc(vec2 centre, float radius, Color color, float outline = 0);

    /// Text that is wider than `room` is set smaller, and if need be cut short.
    void write(const Caption& caption, float room = page_size.x);

    float width_of(std::string_view text, float height) const;
    /// Broken at spaces into lines no wider than `room`, where it can be.
    std::vector<std::string> wrap(const std::string& text, float height, float room) const;

    Overlay take() { return std::exchange(overlay_, {}); }

private:
    ivec2 window_;
    PageFit fit_;
    Renderer& renderer_;
    Overlay overlay_;
};

}  // namespace fulcrum::game
