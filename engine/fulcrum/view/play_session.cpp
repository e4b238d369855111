#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/controls.hpp>
#include <fulcrum/view/hud.hpp>
#include <fulcrum/view/play_session.hpp>
#include <fulcrum/view/pointer.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/sight.hpp>
#include <fulcrum/view/speaker.hpp>
#include <fulcrum/view/step_clock.hpp>

namespace fulcrum {

namespace {

constexpr float look_per_pixel = radians(0.15F);
constexpr float orbit_per_pixel = radians(0.3F);
constexpr vec2 turn_per_second{radians(140), radians(90)};
constexpr float push_per_notch = 0.25F;

/// The first player's view, or with no player a place to look from.
PlayerView view_in(const Attempt& attempt, float blend) {
    const Simulation& sim = attempt.simulation();
    if (const auto player = attempt.player()) {
        return sim.view_of(*player, blend);
    }
    const vec3 place = sim.entities().empty() ? vec3{0} : sim.pose(sim.entities().front()).position;
    return {.feet = place, .eye = place + 2.0F * y_axis, .facing = -z_axis};
}

/// The sun's shadow falls aside, so a spot straight below shows where a player will land.
void add_landing_spot(DrawList& list, const World& world, const PlayerView& player) {
    constexpr float furthest = 30;
    constexpr Cylinder spot{.radius = 0.34F, .height = 0.02F};
    if (const auto ground = look_along(world, {player.eye, -y_axis, furthest});
        ground && ground->distance > 0) {
        list.solids.push_back({spot,
                               {ground->point, quat{y_axis, ground->normal}},
                               {Color::hex(0x2b2440, 0.3F), Pattern::glow}});
    }
}

}  // namespace

struct PlaySession::Impl {
    Impl(Level played, const Kinds& all_kinds, const PlayOptions& chosen)
        : level{std::move(played)}, kinds{all_kinds}, replay{chosen.replay != nullptr
                                                                 ? std::make_unique<Run>(*chosen.replay)
                                                                 : nullptr},
          options{chosen}, attempt{std::make_unique<Attempt>(level, kinds, options)}, clock{sim().rate()},
          rig{view_in(*attempt, 1), sim().world()}, controls{default_bindings(level.space)},
          speaker{options.sound ? std::make_unique<Speaker>() : nullptr} {
        options.replay = replay.get();
    }

    const Simulation& sim() const { return attempt->simulation(); }
    float blend() const { return attempt->replay_ended() ? 1 : clock.blend(); }
    bool first_person() const { return rig.mode() == ViewMode::first_person; }

    void step();
    Input read_devices(EntityId player);
    void move_camera(float dt);
    void handle_mouse(const WindowEvent& event);
    HudState hud_state(const PlayerView& view, const PixelRect& picture) const;

    Level level;
    const Kinds& kinds;
    std::unique_ptr<Run> replay;
    PlayOptions options;
    std::unique_ptr<Attempt> attempt;
    StepClock clock;
    CameraRig rig;
    Controls controls;
    Pointer pointer;
    std::unique_ptr<Speaker> speaker;
    PixelRect area{.size = {1280, 720}};
    bool paused = false;
    DrawList list;
};

void PlaySession::Impl::step() {
    const std::optional<EntityId> player = attempt->player();
    attempt->step(player && !attempt->is_replay() ? read_devices(*player) : Input{});
    if (speaker) {
        for (const Event& event : sim().events()) {
            speaker->play(event, view_in(*attempt, 1).eye);
        }
    }
}

Input PlaySession::Impl::read_devices(EntityId player) {
    Input input = controls.take_input();
    input.move = rig.move_in_world(input.move);

    Pointing pointing{.camera = rig.camera(), .area = area, .stick = controls.right_stick()};
    if (first_person()) {
        pointing.pixel = area.centre();
    } else if (!controls.prefers_pad()) {
        // A quick hand has moved on by the time that its press is seen.
        const bool pressing = input.grab && !sim().input(player).grab;
        pointing.pixel = pressing ? controls.cursor_at_grab() : controls.cursor();
    }
    input.aim = pointer.update(sim(), player, pointing);
    return input;
}

void PlaySession::Impl::move_camera(float dt) {
    const PlayerView view = view_in(*attempt, blend());
    const bool stick_is_dragging = view.hand && !first_person();
    vec2 turning = stick_is_dragging ? vec2{0} : controls.right_stick();
    turning.x += controls.is_held(Action::turn_right) ? 1.0F : 0.0F;
    turning.x -= controls.is_held(Action::turn_left) ? 1.0F : 0.0F;
    rig.turn(turning * turn_per_second * dt);
    if (attempt->is_replay() && first_person()) {
        rig.turn_toward(view.hand ? *view.hand - view.eye : view.facing, dt);
    }
    rig.follow(view, sim().world(), dt);
}

void PlaySession::Impl::handle_mouse(const WindowEvent& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        const vec2 motion{move->motion.x, -move->motion.y};
        if (first_person()) {
            rig.turn(motion * look_per_pixel);
        } else if (controls.is_held(Action::orbit)) {
            rig.turn(motion * orbit_per_pixel);
        }
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        pointer.push(wheel->notches.y * push_per_notch);
    }
}

HudState PlaySession::Impl::hud_state(const PlayerView& view, const PixelRect& picture) const {
    const std::optional<Goal>& goal = attempt->goal();
    HudState state{.level_name = level.name,
                   .time = goal ? goal->time : sim().time(),
                   .mode = rig.mode(),
                   .pad = controls.prefers_pad(),
                   .replaying = attempt->is_replay(),
                   .paused = paused,
                   .reached_goal = goal.has_value(),
                   .can_push = pointer.can_push()};
    if (view.hand) {
        state.grasp = Grasp::holding;
        state.pointer = rig.camera().pixel_of(*view.hand, picture);
    } else if (pointer.target()) {
        state.grasp = Grasp::could_take;
        state.pointer = rig.camera().pixel_of(pointer.aim(), picture);
    }
    if (first_person() && !view.hand) {
        state.pointer = picture.centre();
    }
    return state;
}

PlaySession::PlaySession(const Level& level, const Kinds& kinds, const PlayOptions& options)
    : impl_{std::make_unique<Impl>(level, kinds, options)} {}

PlaySession::~PlaySession() = default;

void PlaySession::set_area(const PixelRect& area) {
    impl_->area = area;
}

void PlaySession::handle(const WindowEvent& event) {
    if (const auto* focus = std::get_if<FocusEvent>(&event)) {
        impl_->controls.release_all();
        set_paused(paused() || !focus->focused);
    }
    if (const auto* button = std::get_if<MouseButtonEvent>(&event); button != nullptr && button->down) {
        if (!wants_mouse_captured() && !impl_->area.contains(button->position)) {
            return;
        }
        if (paused()) {
            set_paused(false);
            return;
        }
    }

    const std::optional<Action> action = impl_->controls.handle(event);
    if (action == Action::pause) {
        set_paused(!paused());
    } else if (action == Action::restart) {
        restart();
    } else if (paused()) {
        impl_->controls.drop_waiting();
    } else if (action == Action::switch_view) {
        impl_->rig.switch_view();
    } else {
        impl_->handle_mouse(event);
    }
}

void PlaySession::advance(double elapsed) {
    if (paused()) {
        return;
    }
    if (impl_->attempt->wants_restart()) {
        restart();
    }
    for (int due = impl_->clock.advance(elapsed); due > 0 && !impl_->attempt->replay_ended(); --due) {
        impl_->step();
    }
    impl_->move_camera(static_cast<float>(StepClock::counted(elapsed)));
}

void PlaySession::draw(Renderer& renderer, const Viewport& viewport) {
    const Simulation& sim = simulation();
    const float blend = impl_->blend();
    const PlayerView view = view_in(*impl_->attempt, blend);
    const std::optional<EntityId> player = impl_->attempt->player();

    DrawList& list = impl_->list;
    list.clear();
    sim.draw(list, blend, player && !impl_->rig.sees_player() ? *player : EntityId{});
    if (sim.space() == Space::three_d) {
        for (const EntityId each : sim.players()) {
            add_landing_spot(list, sim.world(), sim.view_of(each, blend));
        }
    }
    if (view.hand) {
        // Seen from the eye, a line from the chest would split the picture, so there it starts at the right
        // hand.
        const vec3 aside = camera().right() * (impl_->first_person() ? 0.3F : 0);
        const vec3 chest = glm::mix(view.feet, view.eye, 0.65F) + aside;
        // In 2D it mostly crosses the pale sky, and in 3D the ground.
        const bool side_on = sim.space() == Space::two_d;
        list.lines.push_back({chest, *view.hand, Color::hex(side_on ? 0x5a4656 : 0xfff4e0), side_on});
    }

    const double time = sim.time() - (1 - blend) * sim.dt();
    renderer.draw(list, {.space = sim.space(), .camera = camera(), .time = time}, viewport);
    const PixelRect picture{.size = viewport.rect.size};
    renderer.draw(make_hud(impl_->hud_state(view, picture), picture.size, renderer), viewport);
}

bool PlaySession::wants_mouse_captured() const {
    return impl_->first_person() && !paused() && !impl_->attempt->is_replay();
}

bool PlaySession::paused() const {
    return impl_->paused;
}

void PlaySession::set_paused(bool paused) {
    impl_->paused = paused;
}

void PlaySession::restart() {
    const ViewMode mode = impl_->rig.mode();
    impl_->attempt = std::make_unique<Attempt>(impl_->level, impl_->kinds, impl_->options);
    impl_->clock = StepClock{simulation().rate()};
    impl_->rig = CameraRig{view_in(*impl_->attempt, 1), simulation().world()};
    if (impl_->rig.mode() != mode) {
        impl_->rig.switch_view();
    }
    impl_->pointer = {};
    impl_->paused = false;
}

const std::optional<PlaySession::Goal>& PlaySession::goal() const {
    return impl_->attempt->goal();
}

Run PlaySession::recording() const {
    return impl_->attempt->recording();
}

const Simulation& PlaySession::simulation() const {
    return impl_->sim();
}

Camera PlaySession::camera() const {
    return impl_->rig.camera();
}

}  // namespace fulcrum
