#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/coin_count.hpp>
#include <fulcrum/view/effects.hpp>
#include <fulcrum/view/ghost.hpp>
#include <fulcrum/view/level_sound.hpp>
#include <fulcrum/view/play_drawing.hpp>
#include <fulcrum/view/play_session.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/seat.hpp>
#include <fulcrum/view/step_clock.hpp>

namespace fulcrum {

namespace {

/// The pad that an event comes from, if any.
std::optional<int> pad_of(const WindowEvent& event) {
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
        return button->pad;
    }
    if (const auto* axis = std::get_if<PadAxisEvent>(&event)) {
        return axis->pad;
    }
    const auto* unplugged = std::get_if<PadUnpluggedEvent>(&event);
    return unplugged != nullptr ? std::optional{unplugged->pad} : std::nullopt;
}

/// One of the two sides of a split picture, the left being 0.
PixelRect side_of(const PixelRect& whole, int side) {
    const int left_width = whole.size.x / 2;
    return {whole.corner + ivec2{side * left_width, 0},
            {side == 0 ? left_width : whole.size.x - left_width, whole.size.y}};
}

}  // namespace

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
    void fill_list(EntityId unseen);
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

void PlaySession::Impl::step() {
    attempt->step(host.read_devices(*attempt), guest ? guest->read_devices(*attempt) : Input{});
    effects.observe(sim());
    host.find_targets(*attempt);
    if (guest) {
        guest->find_targets(*attempt);
    }
    if (sound) {
        listen();
    }
}

void PlaySession::Impl::listen() {
    const auto ear_of = [this](const Seat& seat, float side) {
        return Ear{seat.view(*attempt, 1).eye, seat.rig().camera().right(), is_split() ? side : 0};
    };
    const std::array ears{ear_of(host, -1), guest ? ear_of(*guest, 1) : Ear{}};
    sound->mixer().set_pace(paused || attempt->replay_ended() ? 0 : speed);
    sound->listen(sim(), std::span{ears}.first(guest ? 2 : 1));
}

void PlaySession::Impl::observe() const {
    if (observer) {
        observer(moment());
    }
}

void PlaySession::Impl::move_cameras(float dt) {
    const bool shared = guest && !is_split();
    host.move_camera(*attempt, blend(), dt,
                     shared ? std::optional{guest->view(*attempt, blend())} : std::nullopt);
    if (shared) {
        guest->set_rig(host.rig());
    } else if (guest) {
        guest->move_camera(*attempt, blend(), dt, std::nullopt);
    }
}

void PlaySession::Impl::share_area() {
    host.set_area(is_split() ? side_of(area, 0) : area);
    if (guest) {
        guest->set_area(is_split() ? side_of(area, 1) : area);
    }
}

void PlaySession::Impl::join(int pad) {
    if (attempt->is_replay() || !attempt->player()) {
        return;
    }
    attempt->add_guest();
    guest.emplace(*attempt, 1, preferences);
    guest->controls().prefer_pad();
    pads.guest = pad;
    share_area();
}

void PlaySession::Impl::leave() {
    attempt->remove_guest();
    guest.reset();
    pads.guest.reset();
    share_area();
}

/// Null for an event that only brings a pad in or takes it out, or is from a pad with no player.
Seat* PlaySession::Impl::seat_for(const WindowEvent& event) {
    const std::optional<int> pad = pad_of(event);
    const bool unplugged = std::holds_alternative<PadUnpluggedEvent>(event);
    if (!pad) {
        return &host;
    }
    if (pad == pads.guest) {
        if (unplugged) {
            leave();
        }
        return unplugged ? nullptr : &*guest;
    }
    const auto* button = std::get_if<PadButtonEvent>(&event);
    if (!pads.first || pad == pads.first) {
        // A pad that is only lying there may still report its axes.
        const auto* axis = std::get_if<PadAxisEvent>(&event);
        if (button != nullptr || (axis != nullptr && std::abs(axis->value) > 0.6F)) {
            pads.first = pad;
        } else if (unplugged) {
            pads.first.reset();
        }
        return &host;
    }
    if (button != nullptr && button->down && !guest && !paused) {
        join(*pad);
    }
    return nullptr;
}

HudState PlaySession::Impl::hud_state(const Seat& seat, ivec2 size) const {
    const std::optional<Goal>& goal = attempt->goal();
    HudState state{.level_name = level.name,
                   .time = goal ? goal->time : sim().time(),
                   .coins = count_coins(sim()),
                   .replaying = attempt->is_replay(),
                   .paused = paused && options.banners,
                   .reached_goal = goal && options.banners,
                   .restarts_by_itself = attempt->will_restart(),
                   .recording_stopped = attempt->recording_stopped()};
    seat.describe(state, *attempt, blend(), {.size = size});
    return state;
}

PlaySession::PlaySession(const Level& level, const Kinds& kinds, const PlayOptions& options)
    : impl_{std::make_unique<Impl>(level, kinds, options)} {}

PlaySession::~PlaySession() = default;

void PlaySession::set_area(const PixelRect& area) {
    impl_->area = area;
    impl_->share_area();
}

void PlaySession::set_observer(std::function<void(const PlayMoment&)> observer) {
    impl_->observer = std::move(observer);
}

PlayMoment PlaySession::moment() const {
    return impl_->moment();
}

void PlaySession::set_preferences(const PlayPreferences& preferences) {
    impl_->preferences = preferences;
    impl_->host.set_preferences(preferences, simulation().space());
    if (impl_->guest) {
        impl_->guest->set_preferences(preferences, simulation().space());
    }
    if (impl_->sound) {
        impl_->sound->mixer().set_volumes(preferences.volume, preferences.music_volume);
    }
}

PlaySession::Pads PlaySession::pads() const {
    return impl_->pads;
}

void PlaySession::set_pads(const Pads& pads) {
    impl_->leave();
    impl_->pads.first = pads.first;
    if (pads.guest) {
        impl_->join(*pads.guest);
    }
}

void PlaySession::handle(const WindowEvent& event) {
    if (const auto* focus = std::get_if<FocusEvent>(&event)) {
        impl_->host.controls().release_all();
        if (impl_->guest) {
            impl_->guest->controls().release_all();
        }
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

    Seat* seat = impl_->seat_for(event);
    if (seat == nullptr) {
        return;
    }
    const std::optional<Action> action = seat->controls().handle(event);
    if (action == Action::pause) {
        set_paused(!paused());
    } else if (action == Action::restart && seat != &impl_->host) {
        impl_->leave();
    } else if (action == Action::restart) {
        restart();
    } else if (paused()) {
        seat->controls().drop_waiting();
    } else {
        seat->react(*impl_->attempt, event, action);
    }
}

void PlaySession::advance(double elapsed) {
    if (paused()) {
        return;
    }
    if (impl_->attempt->wants_restart()) {
        restart();
    }
    const int due = impl_->clock.advance(StepClock::counted(elapsed) * speed());
    int taken = 0;
    for (; taken < due && !impl_->attempt->replay_ended(); ++taken) {
        if (taken > 0) {
            impl_->observe();
        }
        impl_->step();
    }
    impl_->move_cameras(static_cast<float>(StepClock::counted(elapsed)));
    // The last step is seen with the camera that will draw it.
    if (taken > 0) {
        impl_->observe();
    }
}

void PlaySession::step_once() {
    if (impl_->attempt->wants_restart()) {
        restart();
    }
    set_paused(true);
    if (!impl_->attempt->replay_ended()) {
        impl_->step();
        impl_->move_cameras(simulation().dt());
        impl_->observe();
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

void PlaySession::set_ghost(std::shared_ptr<Ghost> ghost) {
    impl_->ghost = std::move(ghost);
}

void PlaySession::Impl::fill_list(EntityId unseen) {
    list.clear();
    draw_play(list, sim(), effects, blend(), unseen);
}

EntityId PlaySession::Impl::unseen_from(const Seat& seat) const {
    return seat.rig().sees_player() ? EntityId{} : seat.player(*attempt).value_or(EntityId{});
}

void PlaySession::Impl::draw_scene(const Seat& seat, Renderer& renderer, const Viewport& viewport) {
    fill_list(unseen_from(seat));
    if (ghost) {
        ghost->draw(list, shown_time(), seat.rig().camera().pose.position);
    }
    name_controls(list.labels, hud_state(seat, viewport.rect.size));
    add_hand_marks(list, sim(), seat.targets(), seat.rig(), blend());
    if (guest && !is_split()) {
        add_hand_marks(list, sim(), guest->targets(), guest->rig(), blend());
    }
    draw_list(seat, renderer, viewport);
}

void PlaySession::Impl::draw_list(const Seat& seat, Renderer& renderer, const Viewport& viewport) const {
    renderer.draw(list, {.space = sim().space(), .camera = seat.rig().camera(), .time = shown_time()},
                  viewport);
}

void PlaySession::draw(Renderer& renderer, const Viewport& viewport) {
    const int sides = impl_->is_split() ? 2 : 1;
    for (int side = 0; side < sides; ++side) {
        const Seat& seat = side == 0 ? impl_->host : *impl_->guest;
        Viewport part = viewport;
        part.rect = sides == 1 ? viewport.rect : side_of(viewport.rect, side);
        impl_->draw_scene(seat, renderer, part);
        HudState state = impl_->hud_state(seat, part.rect.size);
        state.is_guest = side == 1;
        renderer.draw(make_hud(state, part.rect.size, renderer), part);
    }
}

void PlaySession::draw_scene(Renderer& renderer, const Viewport& viewport) {
    impl_->fill_list(impl_->unseen_from(impl_->host));
    impl_->list.labels.clear();
    impl_->draw_list(impl_->host, renderer, viewport);
}

void PlaySession::draw_from(const Camera& camera, float focus, Renderer& renderer, const Viewport& viewport) {
    const Simulation& sim = simulation();
    impl_->fill_list({});
    name_controls(impl_->list.labels, impl_->hud_state(impl_->host, viewport.rect.size));
    renderer.draw(impl_->list, {.space = sim.space(), .camera = camera, .time = sim.time(), .focus = focus},
                  viewport);
}

bool PlaySession::wants_mouse_captured() const {
    return impl_->host.rig().mode() == ViewMode::first_person && !paused() && !impl_->attempt->is_replay();
}

bool PlaySession::paused() const {
    return impl_->paused;
}

void PlaySession::set_paused(bool paused) {
    impl_->paused = paused;
    if (paused && impl_->sound) {
        impl_->sound->mixer().set_pace(0);  // Until the next step.
    }
}

void PlaySession::restart() {
    impl_->attempt = std::make_unique<Attempt>(impl_->level, impl_->kinds, impl_->options);
    impl_->clock = StepClock{simulation().rate()};
    impl_->host.start_over(*impl_->attempt);
    if (impl_->guest && impl_->attempt->player()) {
        impl_->attempt->add_guest();
        impl_->guest->start_over(*impl_->attempt);
    }
    if (impl_->sound) {
        impl_->sound->start_over(simulation());
    }
    impl_->effects = {};
    impl_->paused = false;
    impl_->observe();
}

void PlaySession::take_over(std::unique_ptr<Attempt> replayed, const CameraRig& rig) {
    replayed->leave_replay(impl_->options);
    if (replayed->simulation().players().size() < 2) {
        impl_->leave();
    }
    impl_->attempt = std::move(replayed);
    impl_->clock = StepClock{simulation().rate()};
    impl_->effects = {};
    impl_->host.start_over(*impl_->attempt);
    impl_->host.set_rig(rig);
    if (impl_->guest) {
        impl_->attempt->add_guest();
        impl_->guest->start_over(*impl_->attempt);
    }
    if (impl_->sound) {
        impl_->sound->start_over(simulation());
    }
    impl_->share_area();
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
    return impl_->host.rig().camera();
}

std::optional<Camera> PlaySession::guest_camera() const {
    return impl_->guest ? std::optional{impl_->guest->rig().camera()} : std::nullopt;
}

bool PlaySession::recording_stopped() const {
    return impl_->attempt->recording_stopped();
}

}  // namespace fulcrum
