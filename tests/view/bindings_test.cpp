#include "table.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/view/bindable_actions.hpp>
#include <fulcrum/view/hud.hpp>
#include <fulcrum/view/play_preferences.hpp>

#include <algorithm>

namespace fulcrum::test {

namespace {

std::string hinted_control(const HudState& state, const std::string& effect) {
    const std::vector<Hint> hints = hints_for(state);
    const auto found = std::ranges::find(hints, effect, &Hint::effect);
    return found == hints.end() ? "none" : found->control;
}

}  // namespace

TEST_CASE("a control that is taken is swapped, and the action that had it is named") {
    Bindings bindings = default_bindings();
    CHECK(rebind(bindings, Action::jump, Key::f) == Action::carry);
    CHECK(main_control(bindings, Action::jump, InputDevice::keyboard_and_mouse) == Control{Key::f});
    CHECK(main_control(bindings, Action::carry, InputDevice::keyboard_and_mouse) == Control{Key::space});
    CHECK(main_control(bindings, Action::jump, InputDevice::pad) == Control{PadButton::south});
    CHECK_FALSE(rebind(bindings, Action::jump, Key::j));
}

TEST_CASE("no series of rebindings makes two actions share a control that did not at first") {
    const Bindings first = default_bindings();
    Bindings bindings = first;
    Random random{3};
    const auto any = [&] {
        return static_cast<std::size_t>(random.unit() * 0.999F * static_cast<float>(first.size()));
    };
    for (int turn = 0; turn < 300; ++turn) {
        rebind(bindings, first[any()].action, first[any()].control);
    }
    REQUIRE(bindings != first);
    for (std::size_t a = 0; a < first.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            CHECK((bindings[a].control == bindings[b].control) == (first[a].control == first[b].control));
        }
    }
}

TEST_CASE("every key is found again by its name") {
    for (std::size_t index = 0; index < key_count; ++index) {
        const Control key = static_cast<Key>(index);
        CHECK(control_named(control_name(key), InputDevice::keyboard_and_mouse) == key);
    }
    CHECK(control_name(Key::f10) == "F10");
    CHECK(control_named("A", InputDevice::pad) == Control{PadButton::south});
    CHECK_FALSE(control_named("Pedal", InputDevice::pad));
}

TEST_CASE("play and the hints follow the bindings") {
    PlayPreferences preferences;
    rebind(preferences.bindings, Action::jump, Key::j);
    rebind(preferences.bindings, Action::jump, PadButton::west);
    CHECK(hinted_control({.bindings = preferences.bindings}, "Jump") == "J");
    CHECK(hinted_control({.bindings = preferences.bindings, .pad = true}, "Jump") == "X");

    Table table{Space::two_d};
    table.session.set_preferences(preferences);
    for (const Key key : {Key::space, Key::j}) {
        table.session.handle(KeyEvent{key, true});
        table.wait(0.2);
        CHECK((table.hero().feet.y > 0.5F) == (key == Key::j));
    }
}

TEST_CASE("sensitivity multiplies a turn of the camera, and inversion reverses it") {
    const auto turned = [](const PlayPreferences& preferences) {
        Table table{Space::three_d};
        table.session.set_preferences(preferences);
        table.tap(Key::v);
        const vec3 before = table.session.camera().forward();
        table.session.handle(MouseMoveEvent{{}, {100, -40}});
        const vec3 after = table.session.camera().forward();
        return vec3{std::atan2(after.z, after.x), std::asin(after.y) - std::asin(before.y), 0};
    };
    const vec3 usual = turned({});
    CHECK(usual == near({radians(15), radians(6), 0}, 1e-4));
    CHECK(turned({.sensitivity = 2}) == near(usual * 2.0F, 1e-4));
    CHECK(turned({.invert_x = true}) == near(usual * vec3{-1, 1, 1}, 1e-4));
    CHECK(turned({.invert_y = true}) == near(usual * vec3{1, -1, 1}, 1e-4));
}

TEST_CASE("a gamepad can skip to a checkpoint") {
    Table table{Space::two_d, "flag: {kind: checkpoint, at: [-9, 1]}"};
    table.session.set_field({.entity = "hero", .field = "can_skip", .value = true});
    table.tap(PadButton::right_stick);
    table.wait(0.1);
    CHECK(table.hero().feet.x == near(-9, 0.01));
}

TEST_CASE("a sign names the controls that are bound, on the device in use") {
    HudState state;
    const auto shown = [&](const std::string& text) {
        std::vector<Label> labels{{text}};
        name_controls(labels, state);
        return labels.front().text;
    };
    CHECK(shown("{move} and {jump}") == "A D and Space");
    rebind(state.bindings, Action::jump, Key::k);
    CHECK(shown("{jump}{jump}") == "KK");
    CHECK(shown("{} {fly} {{jump}} {jump") == "{} {fly} {K} {jump");
    state.pad = true;
    CHECK(shown("{move} and {jump}") == "the left stick and A");

    for (const bool pad : {false, true}) {
        state.pad = pad;
        for (const BindableAction& action : bindable_actions) {
            const std::string name = shown("{" + std::string{action.key} + "}");
            CHECK((!name.empty() && name.front() != '{'));
        }
    }
}

}  // namespace fulcrum::test
