#pragma once

#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/effects.hpp>
#include <fulcrum/view/ghost.hpp>
#include <fulcrum/view/level_sound.hpp>
#include <fulcrum/view/play_session.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/seat.hpp>
#include <fulcrum/view/step_clock.hpp>

namespace fulcrum {

/// One of the two sides of a split picture, the left being 0.
inline PixelRect side_of(const PixelRect& whole, int side) {
    const int left_width = whole.size.x / 2;
    return {whole.corner + ivec2{side * left_width, 0},
            {side == 0 ? left_width : whole.size.x - left_width, whole.size.y}};
}

struct PlaySession::Impl {
    Impl(Level played, const Kinds& all_kinds, const PlayOptions& chosen)
        : level{std::move(played)}, kinds{all_kinds},
          replay{chosen.replay != nullptr ? std::make_unique<Run>(*chosen.replay) : nullptr}, options{chosen},
          attempt{std::make_unique<Attempt>(level, kinds, options)}, clock{sim().rate()}, host{*attempt, 0,
                                                                                               preferences} {
        options.replay = replay.get();
        if (options.sound) {
            sound.emplace(kinds, options.mixer).start_over(sim());
        }
    }

    const Simulation& sim() const { return attempt->simulation(); }
    float blend() const { return attempt->replay_ended() || paused ? 1 : clock.blend(); }
    double shown_time() const { return sim().time() - (1 - blend()) * sim().dt(); }
    bool is_split() const { return guest && sim().space() == Space::three_d; }

    PlayMoment moment() const { return {*attempt, effects, host.rig()}; }

    void step();
    void listen();
    void observe() const;
    void move_cameras(float dt);
    void share_area();
    void join(int pad);
    void leave();
    Seat* seat_for(const WindowEvent& event);
    void fill_list(EntityId unseen, std::optional<vec3> ghost_seen_from = std::nullopt);
    EntityId unseen_from(const Seat& seat) const;
    void draw_list(const Seat& seat, Renderer& renderer, const Viewport& viewport) const;
    void draw_scene(const Seat& seat, Renderer& renderer, const Viewport& viewport);
    HudState hud_state(const Seat& seat, ivec2 size) const;

    Level level;
    const Kinds& kinds;
    std::unique_ptr<Run> replay;
    PlayOptions options;
    PlayPreferences preferences{.table = action_table(kinds)};
    std::unique_ptr<Attempt> attempt;
    StepClock clock;
    Seat host;
    std::optional<Seat> guest;
    Pads pads;
    std::optional<LevelSound> sound;
    PixelRect area{.size = {1280, 720}};
    bool paused = false;
    double speed = 1;
    DrawList list;
    Effects effects;
    std::shared_ptr<Ghost> ghost;
    std::function<void(const PlayMoment&)> observer;
};

}  // namespace fulcrum
