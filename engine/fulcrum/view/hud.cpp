#include <fulcrum/look/draw_list.hpp>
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

std::string name_for(const HudState& state, Action action) {
    const auto control =
        main_control(state.bindings, action, state.pad ? InputDevice::pad : InputDevice::keyboard_and_mouse);
    return control ? control_name(*control) : "";
}

std::string names_for(const HudState& state, std::initializer_list<Action> actions) {
    std::string names;
    for (const Action action : actions) {
        names += (names.empty() ? "" : " ") + name_for(state, action);
    }
    return names;
}

std::string moving_keys(const HudState& state) {
    return state.mode == ViewMode::side
               ? names_for(state, {Action::left, Action::right})
               : names_for(state, {Action::up, Action::left, Action::down, Action::right});
}

/// What a pad has for an action that is not bound to a button of its own.
std::string pad_stand_in(const HudState& state, Action action) {
    switch (action) {
    case Action::left:
    case Action::right:
    case Action::up:
    case Action::down:
        return "the left stick";
    case Action::switch_working:
        return name_for(state, Action::switch_view);
    default:
        return "the right stick";
    }
}

std::optional<std::string> control_called(std::string_view word, const HudState& state) {
    if (word == "move") {
        return state.pad ? "the left stick" : moving_keys(state);
    }
    if (word == "aim") {
        return state.pad ? "the right stick" : "the mouse";
    }
    if (word == "pause") {
        return name_for(state, Action::pause);
    }
    const auto known = std::ranges::find(state.actions, word, &BindableAction::key);
    if (known == state.actions.end()) {
        return std::nullopt;
    }
    const std::string name = name_for(state, known->action);
    return name.empty() && state.pad ? pad_stand_in(state, known->action) : name;
}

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
                {name_for(state, pad ? Action::switch_view : Action::switch_working),
                 state.pushing ? "Lead it instead" : "Push it instead"}};
    }
    if (state.fixing == Fixing::fixed) {
        return {{pad ? "R" : "Drag", "Pull it off"}};
    }
    std::vector<Hint> hints;
    if (state.fixing != Fixing::none) {
        hints.push_back({name_for(state, Action::fix), effect_of_fix(state.fixing)});
    }
    if (state.carrying) {
        hints.push_back({name_for(state, Action::carry), "Put down"});
    } else if (pad) {
        hints.push_back({"R", "Move it"});
    }
    const bool orbit_throws = !pad && !(state.carrying && state.mode == ViewMode::third_person);
    hints.push_back({name_for(state, orbit_throws ? Action::orbit : Action::throw_held), "Throw"});
    if (!pad && state.mode == ViewMode::side) {
        hints.push_back({names_for(state, {Action::turn_left, Action::turn_right}), "Turn"});
    } else {
        hints.push_back({name_for(state, Action::turn_held) + (pad ? " + R" : " + mouse"), "Turn"});
    }
    if (state.can_push) {
        hints.push_back({pad ? "D-pad" : "Wheel", "Nearer, farther"});
    }
    return hints;
}

std::vector<Hint> usual_hints(const HudState& state) {
    const bool side_on = state.mode == ViewMode::side;
    std::vector<Hint> hints;
    if (!state.replaying) {
        hints = {{state.pad ? "L" : moving_keys(state), "Move"},
                 {name_for(state, Action::jump), "Jump"},
                 {name_for(state, Action::grab), "Grab"},
                 {name_for(state, Action::carry), "Carry"}};
        // The bar has room for a few of the game's own.
        constexpr std::size_t most_own_hints = 2;
        for (const BindableAction& own : state.actions) {
            if (own.action >= Action::first_of_game && own.action < game_action(most_own_hints)) {
                hints.push_back({name_for(state, own.action), std::string(own.label)});
            }
        }
    }
    if (state.pad) {
        hints.push_back({"R", side_on ? "Aim" : "Look"});
    } else if (state.mode == ViewMode::third_person) {
        hints.push_back({names_for(state, {Action::turn_left, Action::turn_right}), "Orbit"});
    }
    if (!side_on) {
        hints.push_back({name_for(state, Action::switch_view), "View"});
    }
    hints.push_back({name_for(state, Action::restart), state.is_guest ? "Leave" : "Restart"});
    hints.push_back({name_for(state, Action::pause), "Pause"});
    return hints;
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

    void add_coins(CoinCount coins) {
        constexpr float disc = 20;
        const std::string text = fmt::format("{} / {}", coins.taken, coins.total);
        const float width = width_of(text, badge_text) + disc + 2.5F * padding;
        const vec2 corner{size_.x - margin - width, margin + 48};
        panel({corner, {width, 40}, slate, 12});
        panel({corner + vec2{padding, 10}, vec2{disc}, gold, disc});
        panel({corner + vec2{padding + 4, 14}, vec2{disc - 8}, gold.shaded(0.75F), disc, 2});
        caption({text, corner + vec2{disc + 1.5F * padding, 20}, badge_text,
                 coins.taken == coins.total ? gold : cream, left_middle});
    }

    void add_notice(const std::string& text) {
        add_badge({margin, margin + 48}, width_of(text, badge_text), text, gold);
    }

    /// Between the two sides of a split picture.
    void add_divider() { panel({{-2, -2}, {6, size_.y + 4}, ink, 0}); }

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
    void add_key(vec2 pixel, const std::string& key) {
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
        layout.add_key(*state.carry_mark, name_for(state, Action::carry));
    }
    if (state.pointer) {
        layout.add_pointer(*state.pointer, state.grasp);
    }
    if (state.is_guest) {
        layout.add_divider();
    }
    layout.add_title(state.is_guest ? "Player 2" : state.level_name);
    layout.add_timer(state);
    if (state.coins.total > 0) {
        layout.add_coins(state.coins);
    }
    if (state.recording_stopped) {
        layout.add_notice("Recording stopped: a second player joined");
    }
    layout.add_hints(hints_for(state));
    if (state.paused) {
        layout.add_banner("Paused", state.pad ? "Press Start to go on" : "Click or press Esc to go on",
                          cream);
    } else if (state.reached_goal) {
        layout.add_banner("Goal!", goal_caption(state), gold);
    }
    return layout.take();
}

std::vector<Hint> hints_for(const HudState& state) {
    const bool is_holding = !state.replaying && (state.has_loose_body || state.has_mechanism);
    std::vector<Hint> hints = is_holding ? holding_hints(state) : usual_hints(state);
    std::erase_if(hints, [](const Hint& hint) { return hint.control.empty(); });
    return hints;
}

void name_controls(std::vector<Label>& labels, const HudState& state) {
    for (Label& label : labels) {
        std::string& text = label.text;
        for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
            const std::size_t close = text.find('}', open);
            if (close == std::string::npos) {
                break;
            }
            if (const auto name = control_called(text.substr(open + 1, close - open - 1), state)) {
                text.replace(open, close - open + 1, *name);
            }
        }
    }
}

std::string goal_caption(const HudState& state) {
    const std::string next = state.restarts_by_itself
                                 ? "Starting again…"
                                 : fmt::format("Press {} to play again", name_for(state, Action::restart));
    return fmt::format("{}  ·  {}", format_time(state.time), next);
}

std::string format_time(double seconds) {
    const long hundredths = std::lround(seconds * 100);
    return fmt::format("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

}  // namespace fulcrum
