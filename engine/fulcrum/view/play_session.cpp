// How a PlaySession takes input and moves on.

#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/view/play_session_impl.hpp>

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

}  // namespace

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
