#pragma once

#include <game/profile.hpp>
#include <game/screen.hpp>

namespace fulcrum::game {

/// Menus are laid out in a picture of this size, which is scaled to fit in the middle of the window.
inline constexpr vec2 page_size{1280, 720};

/// From a page's measures to a window's pixels.
struct PageFit {
    explicit PageFit(ivec2 window)
        : scale{std::min(vec2{window}.x / page_size.x, vec2{window}.y / page_size.y)},
          offset{(vec2{window} - page_size * scale) / 2.0F} {}

    vec2 to_window(vec2 point) const { return offset + point * scale; }
    vec2 to_page(vec2 pixel) const { return (pixel - offset) / scale; }

    float scale;
    vec2 offset;
};

struct Patch {
    vec2 corner{0};
    vec2 size{0};

    vec2 centre() const { return corner + size / 2.0F; }
    /// (0, 0) is the top left, and (1, 1) the bottom right.
    vec2 at(float x, float y) const { return corner + size * vec2{x, y}; }
    Patch grown(float margin) const { return {corner - margin, size + 2 * margin}; }
    bool contains(vec2 point) const { return glm::clamp(point, corner, corner + size) == point; }
};

enum class Command : std::uint8_t {
    back,
    new_game,
    carry_on,  ///< From the bookmark.
    play_level,
    open_title,
    open_levels,
    open_settings,
    open_controls,
    turn_leaf,
    restart,
    next_level,
    quit,
    volume,
    music_volume,
    sensitivity,
    invert_x,
    invert_y,
    ghost,
    full_screen,
    quality,
    bind_key,
    bind_pad,
    reset_bindings,
};

/// Something on a page that can have the focus.
struct MenuItem {
    enum class Style : std::uint8_t { button, card, slider, toggle, choice, binding };

    Style style = Style::button;
    Command command = Command::back;
    Patch patch;
    std::string label;
    std::string value;
    int index = 0;              ///< Of a level or a bindable action; or which way a leaf turns.
    float amount = 0;           ///< Of a slider or a toggle, from 0 to 1.
    std::optional<Score> best;  ///< Of a level.

    /// Left and right change it, and do not move the focus.
    bool is_adjustable() const {
        return style == Style::slider || style == Style::toggle || style == Style::choice;
    }
    /// Where a slider's knob runs.
    Patch track() const { return {patch.at(0.46F, 0.5F) - vec2{0, 4}, {patch.size.x * 0.36F, 8}}; }
    /// Where a card shows its level.
    Patch picture() const { return {patch.corner + 8.0F, (patch.size.x - 16) * vec2{1, 9.0F / 16}}; }
};

/// A figure on a results card.
struct Tally {
    Patch patch;
    std::string label;
    std::string value;
    std::string remark;
    bool shines = false;
};

struct PageText {
    vec2 at{0};  ///< The middle of its left end.
    std::string text;
    bool is_heading = false;
};

/// One screen of the menus, as a value.
struct Page {
    Screen screen = Screen::title;
    Patch sheet;
    std::string heading;
    std::string subheading;
    std::vector<MenuItem> items;
    std::vector<Tally> tallies;
    std::vector<PageText> texts;
};

}  // namespace fulcrum::game
