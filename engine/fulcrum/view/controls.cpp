#include <fulcrum/view/controls.hpp>

#include <algorithm>

namespace fulcrum {

namespace {

constexpr float dead_zone = 0.2F;
constexpr float axis_threshold = 0.5F;

/// More than this, and input would lag behind a burst of taps.
constexpr int most_waiting_changes = 4;

}  // namespace

Controls::Controls(Bindings bindings) : bindings_{std::move(bindings)} {}

void Controls::set_bindings(Bindings bindings) {
    bindings_ = std::move(bindings);
    release_all();
}

std::optional<Action> Controls::handle(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        prefers_pad_ = false;
        const std::optional<Action> begun = set(key->key, key->down);
        return key->repeat ? std::nullopt : begun;
    }
    if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
        prefers_pad_ = false;
        cursor_ = button->position;
        return set(button->button, button->down);
    }
    if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
        prefers_pad_ = true;
        return set(button->button, button->down);
    }
    if (const auto* axis = std::get_if<PadAxisEvent>(&event)) {
        return move_axis(axis->axis, axis->value);
    }
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        prefers_pad_ = false;
        cursor_ = move->position;
    } else if (std::holds_alternative<PadUnpluggedEvent>(event)) {
        release_all();
        axes_ = {};
        prefers_pad_ = false;
    }
    return std::nullopt;
}

void Controls::release_all() {
    down_.clear();
    latches_.clear();
}

void Controls::drop_waiting() {
    for (auto& [action, latch] : latches_) {
        latch = {.down = is_held(action)};
    }
}

Input Controls::take_input() {
    const auto taken = [this](Action negative, Action positive) {
        return (take(positive) ? 1.0F : 0.0F) - (take(negative) ? 1.0F : 0.0F);
    };
    const vec2 keys{taken(Action::left, Action::right), taken(Action::down, Action::up)};
    const vec2 move = keys + stick(PadAxis::left_x, PadAxis::left_y) + (hat_is_lent_ ? vec2{0} : hat());
    return {.move = move / std::max(glm::length(move), 1.0F),
            .jump = take(Action::jump),
            .crouch = take(Action::crouch),
            .dash = take(Action::dash),
            .grab = take(Action::grab),
            .carry = take(Action::carry),
            .throwing = take(Action::throw_held),
            .fix = take(Action::fix),
            .skip = take(Action::skip),
            .actions = take_game_actions()};
}

std::uint32_t Controls::take_game_actions() {
    std::uint32_t bits = 0;
    for (auto latch = latches_.lower_bound(Action::first_of_game); latch != latches_.end(); ++latch) {
        const int bit = static_cast<int>(latch->first) - static_cast<int>(Action::first_of_game);
        bits |= take(latch->first) ? 1U << bit : 0;
    }
    return bits;
}

bool Controls::is_held(Action action) const {
    return std::ranges::any_of(bindings_, [&](const ActionBinding& binding) {
        return binding.action == action && down_.contains(binding.control);
    });
}

float Controls::between(Action negative, Action positive) const {
    return (is_held(positive) ? 1.0F : 0.0F) - (is_held(negative) ? 1.0F : 0.0F);
}

vec2 Controls::hat() const {
    return stick(PadAxis::hat_x, PadAxis::hat_y);
}

vec2 Controls::right_stick() const {
    return stick(PadAxis::right_x, PadAxis::right_y);
}

std::optional<Action> Controls::set(Control control, bool down) {
    if (down) {
        down_.insert(control);
    } else {
        down_.erase(control);
    }

    std::optional<Action> begun;
    for (const ActionBinding& binding : bindings_) {
        Latch& latch = latches_[binding.action];
        const bool will_be_down = latch.down != (latch.changes % 2 == 1);
        if (binding.control != control || is_held(binding.action) == will_be_down) {
            continue;
        }
        latch.changes += latch.changes < most_waiting_changes ? 1 : -1;
        if (down) {
            begun = binding.action;
        }
    }
    if (begun == Action::grab) {
        cursor_at_grab_ = cursor_;
    }
    return begun;
}

std::optional<Action> Controls::move_axis(PadAxis axis, float value) {
    axes_.at(static_cast<std::size_t>(axis)) = value;
    prefers_pad_ = prefers_pad_ || std::abs(value) > axis_threshold;
    return set(axis, value > axis_threshold);
}

bool Controls::take(Action action) {
    Latch& latch = latches_[action];
    if (latch.changes > 0) {
        --latch.changes;
        latch.down = !latch.down;
    }
    return latch.down;
}

vec2 Controls::stick(PadAxis x, PadAxis y) const {
    const vec2 raw{axes_.at(static_cast<std::size_t>(x)), axes_.at(static_cast<std::size_t>(y))};
    const float push = glm::length(raw);
    if (push <= dead_zone) {
        return vec2{0};
    }
    return raw / push * std::min((push - dead_zone) / (1 - dead_zone), 1.0F);
}

}  // namespace fulcrum
