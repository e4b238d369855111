#include <fulcrum/sim/prop.hpp>
#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/controls.hpp>
#include <fulcrum/view/gestures.hpp>
#include <fulcrum/view/hand_marks.hpp>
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
constexpr float push_per_second = 2;  // With the D-pad.

/// The first player's view, or with no player a place to look from.
PlayerView view_in(const Attempt& attempt, float blend) {
    const Simulation& sim = attempt.simulation();
    if (const auto player = attempt.player()) {
        return sim.view_of(*player, blend);
    }
    const vec3 place = sim.entities().empty() ? vec3{0} : sim.pose(sim.entities().front()).position;
    return {.feet = place, .eye = place + 2.0F * y_axis, .facing = -z_axis};
}

Fixing fixing_in(const Attempt& attempt) {
    const auto player = attempt.player();
    const auto* cues = player ? attempt.simulation().prop_as<HandCues>(*player) : nullptr;
    return cues != nullptr ? cues->fixing() : Fixing::none;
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
    float blend() const { return attempt->replay_ended() || paused ? 1 : clock.blend(); }
    bool first_person() const { return rig.mode() == ViewMode::first_person; }
    Gestures::Use motion_use() const { return gestures.use(view_in(*attempt, 1), controls, rig.mode()); }

    void step();
    void fill_list(bool shows_player);
    Pointing pointing_for(const Input& input, EntityId player) const;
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
    Gestures gestures;
    Targets targets;
    std::unique_ptr<Speaker> speaker;
    PixelRect area{.size = {1280, 720}};
    bool paused = false;
    double speed = 1;
    bool orbit_down = false;  ///< As of the last step.
    DrawList list;
};

void PlaySession::Impl::step() {
    const std::optional<EntityId> player = attempt->player();
    attempt->step(player && !attempt->is_replay() ? read_devices(*player) : Input{});
    targets = {};
    if (const auto playing = attempt->player();
        playing && !attempt->is_replay() && !view_in(*attempt, 1).grabbed) {
        const auto* cues = sim().prop_as<HandCues>(*playing);
        targets = {cues != nullptr ? cues->grab_cue(pointer.aim()) : std::nullopt,
                   sim().carry_target(*playing)};
    }
    if (speaker) {
        for (const Event& event : sim().events()) {
            speaker->play(event, view_in(*attempt, 1).eye);
        }
    }
}

Pointing PlaySession::Impl::pointing_for(const Input& input, EntityId player) const {
    Pointing pointing{.camera = rig.camera(),
                      .area = area,
                      .stick = controls.right_stick(),
                      .resting = motion_use() != Gestures::Use::pointing};
    if (first_person()) {
        pointing.pixel = area.centre();
    } else if (!controls.prefers_pad()) {
        // A quick hand has moved on by the time that its press is seen.
        const bool pressing = input.grab && !sim().input(player).grab;
        pointing.pixel = pressing ? controls.cursor_at_grab() : controls.cursor() - gestures.cursor_drift();
    }
    return pointing;
}

Input PlaySession::Impl::read_devices(EntityId player) {
    const PlayerView view = sim().view_of(player, 1);
    controls.lend_hat(pointer.can_push());
    Input input = controls.take_input();
    input.move = rig.move_in_world(input.move);
    gestures.fill(input, view, controls, rig, sim().dt());
    if (first_person() && (view.carried || targets.carry || input.carry)) {
        input.look = rig.camera().forward();
    }

    const Pointing pointing = pointing_for(input, player);
    pointer.push(controls.hat().y * push_per_second * sim().dt());
    input.aim = pointer.update(sim(), player, pointing);

    // A button that was down already, to orbit, does not throw what is then taken.
    const bool orbit_was_down = std::exchange(orbit_down, controls.take_orbit());
    const bool orbit_throws = view.grabbed || rig.mode() != ViewMode::third_person;
    input.throwing =
        holds_loose_body(view) && (input.throwing || (orbit_throws && orbit_down && !orbit_was_down));
    if (input.throwing && !sim().input(player).throwing) {
        input.aim = pointer.throw_aim(sim(), player, pointing);
    }
    return input;
}

void PlaySession::Impl::move_camera(float dt) {
    const PlayerView view = view_in(*attempt, blend());
    if (motion_use() == Gestures::Use::pointing) {
        const bool stick_is_dragging = view.grabbed && !first_person();
        vec2 turning = stick_is_dragging ? vec2{0} : controls.right_stick();
        turning.x += controls.between(Action::turn_left, Action::turn_right);
        rig.turn(turning * turn_per_second * dt);
    }
    if (attempt->is_replay() && first_person()) {
        rig.turn_toward(view.hand ? *view.hand - view.eye : view.facing, dt);
    }
    rig.follow(view, sim().world(), dt);
}

void PlaySession::Impl::handle_mouse(const WindowEvent& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        const vec2 motion{move->motion.x, -move->motion.y};
        if (motion_use() != Gestures::Use::pointing && !attempt->is_replay()) {
            gestures.add_motion(motion);
        } else if (first_person()) {
            rig.turn(motion * look_per_pixel);
        } else if (controls.is_held(Action::orbit)) {
            rig.turn(motion * orbit_per_pixel);
        }
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        pointer.push(wheel->notches.y * push_per_notch);
        gestures.add_notches(wheel->notches.y);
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
                   .restarts_by_itself = attempt->will_restart(),
                   .can_push = pointer.can_push(),
                   .carrying = static_cast<bool>(view.carried),
                   .has_loose_body = holds_loose_body(view),
                   .fixing = fixing_in(*attempt),
                   .has_mechanism = view.way.has_value(),
                   .pushing = motion_use() == Gestures::Use::pushing};
    if (targets.carry) {
        state.carry_mark = rig.camera().pixel_of(sim().pose(*targets.carry).position, picture);
    }
    if (view.grabbed) {
        state.grasp = Grasp::holding;
        state.pointer = rig.camera().pixel_of(*view.hand, picture);
    } else if (pointer.target()) {
        state.grasp = Grasp::could_take;
        state.pointer = rig.camera().pixel_of(pointer.aim(), picture);
    }
    if (first_person() && !view.grabbed) {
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
    } else if (std::holds_alternative<PadButtonEvent>(event) && fixing_in(*impl_->attempt) != Fixing::none) {
        return;  // With a board in hand, the button that switches is the one that fixes.
    } else if (action == Action::switch_working ||
               (action == Action::switch_view && view_in(*impl_->attempt, 1).way)) {
        // A pad has no button to spare, and the view is not switched with a mechanism in hand.
        impl_->gestures.switch_working();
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
    for (int due = impl_->clock.advance(StepClock::counted(elapsed) * speed());
         due > 0 && !impl_->attempt->replay_ended(); --due) {
        impl_->step();
    }
    impl_->move_camera(static_cast<float>(StepClock::counted(elapsed)));
}

void PlaySession::step_once() {
    if (impl_->attempt->wants_restart()) {
        restart();
    }
    set_paused(true);
    if (!impl_->attempt->replay_ended()) {
        impl_->step();
        impl_->move_camera(simulation().dt());
    }
}

double PlaySession::speed() const {
    return impl_->speed;
}

void PlaySession::set_speed(double speed) {
    impl_->speed = speed;
}

void PlaySession::set_field(const FieldChange& change) {
    impl_->attempt->set_field(change);
}

void PlaySession::Impl::fill_list(bool shows_player) {
    const std::optional<EntityId> player = attempt->player();
    list.clear();
    sim().draw(list, blend(), player && !shows_player ? *player : EntityId{});
    if (sim().space() == Space::three_d) {
        for (const EntityId each : sim().players()) {
            add_landing_spot(list, sim().world(), sim().view_of(each, blend()));
        }
    }
}

void PlaySession::draw(Renderer& renderer, const Viewport& viewport) {
    const Simulation& sim = simulation();
    const float blend = impl_->blend();
    const PlayerView view = view_in(*impl_->attempt, blend);
    impl_->fill_list(impl_->rig.sees_player());
    add_hand_marks(impl_->list, sim, impl_->targets, impl_->rig, blend);

    const double time = sim.time() - (1 - blend) * sim.dt();
    renderer.draw(impl_->list, {.space = sim.space(), .camera = camera(), .time = time}, viewport);
    const PixelRect picture{.size = viewport.rect.size};
    renderer.draw(make_hud(impl_->hud_state(view, picture), picture.size, renderer), viewport);
}

void PlaySession::draw_from(const Camera& camera, float focus, Renderer& renderer, const Viewport& viewport) {
    const Simulation& sim = simulation();
    impl_->fill_list(true);
    renderer.draw(impl_->list, {.space = sim.space(), .camera = camera, .time = sim.time(), .focus = focus},
                  viewport);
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
    impl_->targets = {};
    impl_->paused = false;
}

void PlaySession::set_next_level(Level level) {
    impl_->level = std::move(level);
}

const Level& PlaySession::level() const {
    return impl_->attempt->level();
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
