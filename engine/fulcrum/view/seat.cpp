#include <fulcrum/sim/prop.hpp>
#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/seat.hpp>

#include <utility>

namespace fulcrum {

namespace {

constexpr float look_per_pixel = radians(0.15F);
constexpr float orbit_per_pixel = radians(0.3F);
constexpr vec2 turn_per_second{radians(140), radians(90)};
constexpr float push_per_notch = 0.25F;
constexpr float push_per_second = 2;  // With the D-pad.

vec2 look_gain(const PlayPreferences& preferences) {
    return vec2{preferences.invert_x ? -1 : 1, preferences.invert_y ? -1 : 1} * preferences.sensitivity;
}

vec3 middle_of(const PlayerView& view) {
    return (view.feet + view.eye) / 2.0F;
}

}  // namespace

Seat::Seat(const Attempt& attempt, std::size_t place, const PlayPreferences& preferences)
    : place_{place}, preferences_{preferences}, rig_{fresh_rig(attempt)}, controls_{bindings_in(
                                                                              attempt.simulation().space(),
                                                                              preferences.bindings)} {}

CameraRig Seat::fresh_rig(const Attempt& attempt) {
    const Simulation& sim = attempt.simulation();
    const PlayerView seen = view(attempt, 1);
    framer_ = {};
    return {seen, sim.world(), framer_.update(sim, middle_of(seen))};
}

void Seat::start_over(const Attempt& attempt) {
    const ViewMode mode = rig_.mode();
    rig_ = fresh_rig(attempt);
    rig_.set_aspect(area_.aspect());
    if (rig_.mode() != mode) {
        rig_.switch_view();
    }
    pointer_ = {};
    targets_ = {};
}

void Seat::set_preferences(const PlayPreferences& preferences, Space space) {
    if (preferences.bindings != preferences_.bindings) {
        controls_.set_bindings(bindings_in(space, preferences.bindings));
    }
    preferences_ = preferences;
}

void Seat::set_area(const PixelRect& area) {
    area_ = area;
    rig_.set_aspect(area.aspect());
}

std::optional<EntityId> Seat::player(const Attempt& attempt) const {
    return place_ == 0 ? attempt.player() : attempt.guest();
}

PlayerView Seat::view(const Attempt& attempt, float blend) const {
    const Simulation& sim = attempt.simulation();
    if (const auto own = player(attempt)) {
        return sim.view_of(*own, blend);
    }
    const vec3 place = sim.entities().empty() ? vec3{0} : sim.pose(sim.entities().front()).position;
    return {.feet = place, .eye = place + 2.0F * y_axis, .facing = -z_axis};
}

Gestures::Use Seat::motion_use(const Attempt& attempt) const {
    return gestures_.use(view(attempt, 1), controls_, rig_.mode());
}

Fixing Seat::fixing(const Attempt& attempt) const {
    const auto own = player(attempt);
    const auto* cues = own ? attempt.simulation().prop_as<HandCues>(*own) : nullptr;
    return cues != nullptr ? cues->fixing() : Fixing::none;
}

void Seat::react(const Attempt& attempt, const WindowEvent& event, std::optional<Action> action) {
    const bool on_pad =
        std::holds_alternative<PadButtonEvent>(event) || std::holds_alternative<PadAxisEvent>(event);
    if (on_pad && fixing(attempt) != Fixing::none) {
        return;  // With a board in hand, the button that switches is the one that fixes.
    }
    if (action == Action::switch_working || (action == Action::switch_view && view(attempt, 1).way)) {
        // A pad has no button to spare, and the view is not switched with a mechanism in hand.
        gestures_.switch_working();
    } else if (action == Action::switch_view) {
        rig_.switch_view();
    } else {
        handle_mouse(attempt, event);
    }
}

void Seat::handle_mouse(const Attempt& attempt, const WindowEvent& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        const vec2 motion{move->motion.x, -move->motion.y};
        if (motion_use(attempt) != Gestures::Use::pointing && !attempt.is_replay()) {
            gestures_.add_motion(motion);
        } else if (first_person()) {
            rig_.turn(motion * look_gain(preferences_) * look_per_pixel);
        } else if (controls_.is_held(Action::orbit)) {
            rig_.turn(motion * look_gain(preferences_) * orbit_per_pixel);
        }
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        pointer_.push(wheel->notches.y * push_per_notch);
        gestures_.add_notches(wheel->notches.y);
    }
}

Pointing Seat::pointing_for(const Attempt& attempt, const Input& input, EntityId player) const {
    Pointing pointing{.camera = rig_.camera(),
                      .area = area_,
                      .stick = controls_.right_stick(),
                      .resting = motion_use(attempt) != Gestures::Use::pointing};
    if (first_person()) {
        pointing.pixel = area_.centre();
    } else if (!controls_.prefers_pad()) {
        // A quick hand has moved on by the time that its press is seen.
        const bool pressing = input.grab && !attempt.simulation().input(player).grab;
        pointing.pixel =
            pressing ? controls_.cursor_at_grab() : controls_.cursor() - gestures_.cursor_drift();
    }
    return pointing;
}

Input Seat::read_devices(const Attempt& attempt) {
    const std::optional<EntityId> own = player(attempt);
    if (!own || attempt.is_replay()) {
        return {};
    }
    const Simulation& sim = attempt.simulation();
    const PlayerView seen = sim.view_of(*own, 1);
    controls_.lend_hat(pointer_.can_push());
    Input input = controls_.take_input();
    input.move = rig_.move_in_world(input.move);
    gestures_.fill(input, seen, controls_, rig_, sim.dt());
    if (first_person() && (seen.carried || targets_.carry || input.carry)) {
        input.look = rig_.camera().forward();
    }

    const Pointing pointing = pointing_for(attempt, input, *own);
    pointer_.push(controls_.hat().y * push_per_second * sim.dt());
    input.aim = pointer_.update(sim, *own, pointing);

    // A button that was down already, to orbit, does not throw what is then taken.
    const bool orbit_was_down = std::exchange(orbit_down_, controls_.take_orbit());
    const bool orbit_throws = seen.grabbed || rig_.mode() != ViewMode::third_person;
    input.throwing =
        holds_loose_body(seen) && (input.throwing || (orbit_throws && orbit_down_ && !orbit_was_down));
    if (input.throwing && !sim.input(*own).throwing) {
        input.aim = pointer_.throw_aim(sim, *own, pointing);
    }
    return input;
}

void Seat::find_targets(const Attempt& attempt) {
    targets_ = {};
    if (const auto own = player(attempt); own && !attempt.is_replay() && !view(attempt, 1).grabbed) {
        const Simulation& sim = attempt.simulation();
        const auto* cues = sim.prop_as<HandCues>(*own);
        targets_ = {cues != nullptr ? cues->grab_cue(pointer_.aim()) : std::nullopt, sim.carry_target(*own)};
    }
}

void Seat::move_camera(const Attempt& attempt, float blend, float dt,
                       const std::optional<PlayerView>& companion) {
    PlayerView seen = view(attempt, blend);
    if (motion_use(attempt) == Gestures::Use::pointing) {
        const bool stick_is_dragging = seen.grabbed && !first_person();
        vec2 turning = stick_is_dragging ? vec2{0} : controls_.right_stick() * look_gain(preferences_);
        turning.x += controls_.between(Action::turn_left, Action::turn_right);
        rig_.turn(turning * turn_per_second * dt);
    }
    if (attempt.is_replay() && first_person()) {
        rig_.turn_toward(seen.hand ? *seen.hand - seen.eye : seen.facing, dt);
    }
    Framing framing = framer_.update(attempt.simulation(), middle_of(seen));
    if (companion) {
        framing = framing_for_two(framing, vec2{companion->feet - seen.feet}, area_.aspect());
        seen.feet = (seen.feet + companion->feet) / 2.0F;
    }
    rig_.set_framing(framing);
    rig_.follow(seen, attempt.simulation().world(), dt);
}

void Seat::describe(HudState& state, const Attempt& attempt, float blend, const PixelRect& picture) const {
    const PlayerView seen = view(attempt, blend);
    state.actions = preferences_.table.actions;
    state.bindings = preferences_.bindings;
    state.mode = rig_.mode();
    state.pad = controls_.prefers_pad();
    state.can_push = pointer_.can_push();
    state.carrying = static_cast<bool>(seen.carried);
    state.has_loose_body = holds_loose_body(seen);
    state.fixing = fixing(attempt);
    state.has_mechanism = seen.way.has_value();
    state.pushing = motion_use(attempt) == Gestures::Use::pushing;

    const Camera camera = rig_.camera();
    if (targets_.carry) {
        state.carry_mark = camera.pixel_of(attempt.simulation().pose(*targets_.carry).position, picture);
    }
    if (seen.grabbed) {
        state.grasp = Grasp::holding;
        state.pointer = camera.pixel_of(*seen.hand, picture);
    } else if (pointer_.target()) {
        state.grasp = Grasp::could_take;
        state.pointer = camera.pixel_of(pointer_.aim(), picture);
    }
    if (first_person() && !seen.grabbed) {
        state.pointer = picture.centre();
    }
}

}  // namespace fulcrum
