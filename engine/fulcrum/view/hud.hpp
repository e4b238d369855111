#pragma once

#include <fulcrum/sim/hand_cues.hpp>
#include <fulcrum/view/bindable_actions.hpp>
#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/coin_count.hpp>
#include <fulcrum/view/overlay.hpp>

namespace fulcrum {

class Renderer;
struct Label;

enum class Grasp { nothing, could_take, holding };

struct HudState {
    std::string level_name;
    double time = 0;
    CoinCount coins;
    std::span<const BindableAction> actions = bindable_actions;
    Bindings bindings = default_bindings();
    ViewMode mode = ViewMode::side;
    bool pad = false;
    bool replaying = false;
    bool paused = false;
    bool reached_goal = false;
    bool restarts_by_itself = false;
    bool recording_stopped = false;
    bool is_guest = false;  ///< This is the right side of a split picture.
    bool can_push = false;  ///< With the wheel.
    bool carrying = false;
    bool has_loose_body = false;  ///< Grabbed or carried.
    Fixing fixing = Fixing::none;
    bool has_mechanism = false;
    bool pushing = false;            ///< The mechanism, rather than leading it with the pointer.
    std::optional<vec2> carry_mark;  ///< Over what a carry would take, in the viewport.
    Grasp grasp = Grasp::nothing;
    std::optional<vec2> pointer;  ///< Where to show the grasp, in the viewport.
};

/// `renderer` measures the text.
Overlay make_hud(const HudState& state, vec2 size, Renderer& renderer);

struct Hint {
    std::string control;
    std::string effect;
};

/// What the bar at the bottom says, by the player's own bindings.
std::vector<Hint> hints_for(const HudState& state);

/// Puts the player's own control, on the device in use, in place of each `{jump}` or the like. Other braces
/// stay as they are.
void name_controls(std::vector<Label>& labels, const HudState& state);

/// What stands under the banner of a goal.
std::string goal_caption(const HudState& state);

/// As m:ss.hh.
std::string format_time(double seconds);

}  // namespace fulcrum
