#include <fulcrum/view/hud.hpp>
#include <fulcrum/view/renderer.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum {

namespace {

constexpr Color ink = Color::hex(0x33293a);
constexpr Color slate = ink.faded(0.74F);
constexpr Color cream = Color::hex(0xfff4e0);
constexpr Color gold = Color::hex(0xffc857);

/// Measures here are pixels of a picture of this size, and are scaled to fit others.
constexpr vec2 design_size{1280, 720};
constexpr float margin = 18;

struct Hint {
    const char* control;
    const char* effect;
};

const char* effect_of_fix(Fixing fixing) {
    switch (fixing) {
    case Fixing::apart:
        return "Nail it, once it touches";
    case Fixing::blocked:
        return "Nail it, once you stand clear";
    case Fixing::joined:
        return "Part it";
    default:
        return "Nail it";
    }
}

/// While something is held, these take the place of the usual hints.
std::vector<Hint> holding_hints(const HudState& state) {
    const bool pad = state.pad;
    if (state.has_mechanism) {
        return {{pad ? "R" : "Mouse", state.pushing ? "Push, pull or circle" : "Lead it"},
                {pad ? "Y" : "M", state.pushing ? "Lead it instead" : "Push it instead"}};
    }
    if (state.fixing == Fixing::fixed) {
        return {{pad ? "R" : "Drag", "Pull it off"}};
    }
    const bool side_on = state.mode == ViewMode::side;
    std::vector<Hint> hints;
    if (state.fixing != Fixing::none) {
        hints.push_back({pad ? "Y" : "X", effect_of_fix(state.fixing)});
    }
    if (state.carrying) {
        hints.push_back({pad ? "LB" : "F", "Put down"});
    } else if (pad) {
        hints.push_back({"R", "Move it"});
    }
    const bool right_click_orbits = state.carrying && state.mode == ViewMode::third_person;
    hints.push_back({pad ? "RB" : (right_click_orbits ? "G" : "Right click"), "Throw"});
    hints.push_back({pad ? "LT + R" : (side_on ? "Q E" : "T + mouse"), "Turn"});
    if (state.can_push) {
        hints.push_back({pad ? "D-pad" : "Wheel", "Nearer, farther"});
    }
    return hints;
}

std::vector<Hint> pad_hints(const HudState& state) {
    std::vector<Hint> hints{{"L", "Move"}, {"A", "Jump"}, {"RT", "Grab"}, {"LB", "Carry"}};
    if (state.mode == ViewMode::side) {
        hints.push_back({"R", "Aim"});
    } else {
        hints.insert(hints.end(), {{"R", "Look"}, {"Y", "View"}});
    }
    hints.insert(hints.end(), {{"Back", "Restart"}, {"Start", "Pause"}});
    return hints;
}

std::vector<Hint> key_hints(const HudState& state) {
    const bool side_on = state.mode == ViewMode::side;
    std::vector<Hint> hints;
    if (!state.replaying) {
        hints = {{side_on ? "A D" : "W A S D", "Move"}, {"Space", "Jump"}, {"Drag", "Grab"}, {"F", "Carry"}};
    }
    if (state.mode == ViewMode::third_person) {
        hints.push_back({"Q E", "Orbit"});
    }
    if (!side_on) {
        hints.push_back({"V", "View"});
    }
    hints.insert(hints.end(), {{"R", "Restart"}, {"Esc", "Pause"}});
    return hints;
}

std::vector<Hint> hints_for(const HudState& state) {
    if (!state.replaying && (state.has_loose_body || state.has_mechanism)) {
        return holding_hints(state);
    }
    return state.pad ? pad_hints(state) : key_hints(state);
}

class HudLayout {
public:
    HudLayout(vec2 size, Renderer& renderer)
        : scale_{std::clamp(std::min(1.3F * size.x / design_size.x, 1.2F * size.y / design_size.y), 0.5F,
                            std::max(1.0F, size.y / design_size.y))},
          size_{size / scale_}, renderer_{renderer} {}

    void add_title(const std::string& name) {
        if (!name.empty()) {
            add_badge({margin, margin}, width_of(name, badge_text), name, cream);
        }
    }

    void add_timer(const HudState& state) {
        const std::string text = (state.replaying ? "Replay  " : "") + format_time(state.time);
        // Digits differ in width, and the badge must not twitch.
        std::string widest = text;
        std::ranges::replace_if(
            widest, [](char c) { return c >= '1' && c <= '9'; }, '0');
        const float width = width_of(widest, badge_text);
        add_badge({size_.x - margin - width - 2 * padding, margin}, width, text,
                  state.reached_goal ? gold : cream);
    }

    void add_hints(const std::vector<Hint>& hints) {
        constexpr float text = 16;
        constexpr float height = 36;
        constexpr float key_height = 22;
        constexpr float gap = 7;
        float width = padding;
        for (const Hint& hint : hints) {
            width += width_of(hint.control, text) + 3 * gap + width_of(hint.effect, text) + padding;
        }
        vec2 pen{(size_.x - width) / 2, size_.y - margin - height / 2};
        panel({pen - vec2{0, height / 2}, {width, height}, slate, 12});
        pen.x += padding;
        for (const Hint& hint : hints) {
            const float key_width = width_of(hint.control, text) + 2 * gap;
            panel({pen - vec2{0, key_height / 2}, {key_width, key_height}, cream, 6});
            caption({hint.control, pen + vec2{gap, 0}, text, ink, left_middle});
            pen.x += key_width + gap;
            caption({hint.effect, pen, text, cream, left_middle});
            pen.x += width_of(hint.effect, text) + padding;
        }
    }

    void add_banner(const std::string& heading, const std::string& detail, Color color) {
        constexpr float heading_text = 46;
        constexpr float detail_text = 19;
        const vec2 extent{
            std::max(width_of(heading, heading_text), width_of(detail, detail_text)) + 6 * padding, 116};
        const vec2 centre = size_ * vec2{0.5F, 0.22F};
        panel({centre - extent / 2.0F, extent, ink.faded(0.85F), 20});
        caption({heading, centre - vec2{0, 15}, heading_text, color, vec2{0.5F}});
        caption({detail, centre + vec2{0, 28}, detail_text, cream, vec2{0.5F}});
    }

    /// A ring where something could be taken, which closes on holding; else a crosshair's dot.
    void add_pointer(vec2 pixel, Grasp grasp) {
        const vec2 centre = pixel / scale_;
        const auto disc = [&](float radius, Color color, float outline) {
            panel({centre - radius, vec2{2 * radius}, color, radius, outline});
        };
        if (grasp == Grasp::could_take) {
            disc(15, slate, 6);
            disc(13.5F, gold, 3);
            return;
        }
        const float radius = grasp == Grasp::holding ? 3.5F : 2.5F;
        disc(radius + 1.5F, slate, 0);
        disc(radius, grasp == Grasp::holding ? gold : cream, 0);
    }

    /// A key cap that stands on a pixel.
    void add_key(vec2 pixel, const char* key) {
        constexpr float text = 18;
        const vec2 extent{width_of(key, text) + padding, 26};
        const vec2 centre = pixel / scale_ - vec2{0, extent.y};
        panel({centre - extent / 2.0F - 2.0F, extent + 4.0F, slate, 8});
        panel({centre - extent / 2.0F, extent, cream, 6});
        caption({key, centre, text, ink, vec2{0.5F}});
    }

    Overlay take() { return std::move(overlay_); }

private:
    static constexpr float padding = 16;
    static constexpr float badge_text = 22;
    static constexpr vec2 left_middle{0, 0.5F};

    float width_of(std::string_view text, float height) { return renderer_.measure(text, height).x; }

    void add_badge(vec2 corner, float text_width, const std::string& text, Color color) {
        constexpr float height = 40;
        panel({corner, {text_width + 2 * padding, height}, slate, 12});
        caption({text, corner + vec2{padding, height / 2}, badge_text, color, left_middle});
    }

    void panel(const Panel& item) {
        overlay_.emplace_back(Panel{item.corner * scale_, item.size * scale_, item.color,
                                    item.radius * scale_, item.outline * scale_});
    }

    void caption(Caption item) {
        item.at *= scale_;
        item.height *= scale_;
        overlay_.emplace_back(std::move(item));
    }

    float scale_;
    vec2 size_;
    Renderer& renderer_;
    Overlay overlay_;
};

}  // namespace

Overlay make_hud(const HudState& state, vec2 size, Renderer& renderer) {
    HudLayout layout{size, renderer};
    if (state.carry_mark) {
        layout.add_key(*state.carry_mark, state.pad ? "LB" : "F");
    }
    if (state.pointer) {
        layout.add_pointer(*state.pointer, state.grasp);
    }
    layout.add_title(state.level_name);
    layout.add_timer(state);
    layout.add_hints(hints_for(state));
    if (state.paused) {
        layout.add_banner("Paused", state.pad ? "Press Start to go on" : "Click or press Esc to go on",
                          cream);
    } else if (state.reached_goal) {
        layout.add_banner("Goal!", goal_caption(state), gold);
    }
    return layout.take();
}

std::string goal_caption(const HudState& state) {
    const std::string next = state.restarts_by_itself
                                 ? "Starting again…"
                                 : fmt::format("Press {} to play again", state.pad ? "Back" : "R");
    return fmt::format("{}  ·  {}", format_time(state.time), next);
}

std::string format_time(double seconds) {
    const long hundredths = std::lround(seconds * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

}  // namespace fulcrum
