#include <fulcrum/base/random.hpp>
#include <fulcrum/view/controls.hpp>
#include <fulcrum/view/sfml_events.hpp>
#include <fulcrum/view/step_clock.hpp>
#include <support/check.hpp>

#include <SFML/Window/Event.hpp>

namespace fulcrum::test {

namespace {

void tap(Controls& controls, Key key) {
    controls.handle(KeyEvent{key, true});
    controls.handle(KeyEvent{key, false});
}

/// One character for each of the next steps.
std::string jumps(Controls& controls, int steps) {
    std::string seen;
    for (int step = 0; step < steps; ++step) {
        seen += controls.take_input().jump ? 'J' : '.';
    }
    return seen;
}

vec3 next_move(Controls& controls) {
    return {controls.take_input().move, 0};
}

KeyEvent translated_press(sf::Keyboard::Key code) {
    sf::Event event{};
    event.type = sf::Event::KeyPressed;
    event.key = {.code = code};
    return std::get<KeyEvent>(translate(event).value_or(CloseEvent{}));
}

}  // namespace

TEST_CASE("N asks to skip ahead") {
    Controls controls{bindings_in(Space::two_d, default_bindings())};
    CHECK(!controls.take_input().skip);
    controls.handle(KeyEvent{Key::n});
    CHECK(controls.take_input().skip);
}

TEST_CASE("steps and the blend add up to the time that has passed") {
    Random random{3};
    StepClock clock{60};
    double elapsed = 0;
    int steps = 0;
    for (int shown = 0; shown < 2000; ++shown) {
        const double dt = random.between(0, 0.05F);
        elapsed += dt;
        steps += clock.advance(dt);
        REQUIRE(static_cast<double>(steps) + clock.blend() == near(elapsed * 60, 1e-4));
        REQUIRE(clock.blend() == near(0.5, 0.5));
    }
}

TEST_CASE("a frame as long as a step takes exactly one") {
    for (const int rate : {20, 49, 60, 144, 1000}) {
        StepClock clock{rate};
        for (int shown = 0; shown < 1000; ++shown) {
            REQUIRE(clock.advance(1.0 / rate) == 1);
        }
    }
}

TEST_CASE("a stall is dropped, and time that makes no sense is ignored") {
    StepClock clock{60};
    CHECK(clock.advance(30) == 6);
    CHECK(clock.advance(-1) == 0);
    CHECK(clock.advance(std::nan("")) == 0);
    CHECK(clock.advance(1.0 / 60) == 1);
}

TEST_CASE("presses and releases between two steps each last a step") {
    Controls controls{bindings_in(Space::two_d, default_bindings())};
    tap(controls, Key::space);
    CHECK(jumps(controls, 3) == "J..");

    tap(controls, Key::space);
    controls.handle(KeyEvent{Key::space, true});
    CHECK(jumps(controls, 5) == "J.JJJ");

    controls.handle(KeyEvent{Key::space, false});
    controls.handle(KeyEvent{Key::space, true});
    CHECK(jumps(controls, 3) == ".JJ");
}

TEST_CASE("a burst of taps neither lags nor sticks") {
    Controls controls{bindings_in(Space::two_d, default_bindings())};
    for (int count = 0; count < 50; ++count) {
        tap(controls, Key::space);
    }
    CHECK(jumps(controls, 8) == "J.J.....");
}

TEST_CASE("an action lasts while any of its keys is down, and begins once") {
    Controls controls{bindings_in(Space::two_d, default_bindings())};
    CHECK(controls.handle(KeyEvent{Key::d, true}) == Action::right);
    CHECK_FALSE(controls.handle(KeyEvent{.key = Key::d, .repeat = true}));
    CHECK_FALSE(controls.handle(KeyEvent{Key::right, true}));
    controls.handle(KeyEvent{Key::d, false});
    CHECK(next_move(controls) == near({1, 0, 0}, 0));
    CHECK(next_move(controls) == near({1, 0, 0}, 0));
    controls.handle(KeyEvent{Key::w, true});
    CHECK(next_move(controls) == near({std::sqrt(0.5F), std::sqrt(0.5F), 0}, 1e-6));
    controls.release_all();
    CHECK(controls.take_input() == Input{});
}

TEST_CASE("down crouches in 2D only") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Controls controls{bindings_in(space, default_bindings())};
        controls.handle(KeyEvent{Key::s, true});
        CHECK(controls.take_input() == Input{.move = {0, -1}, .crouch = space == Space::two_d});
    }
}

TEST_CASE("a pad has a dead zone, and lets go when it is unplugged") {
    Controls controls{bindings_in(Space::three_d, default_bindings())};
    controls.handle(PadAxisEvent{0, PadAxis::left_x, 0.15F});
    CHECK(controls.take_input() == Input{});
    CHECK_FALSE(controls.prefers_pad());

    controls.handle(PadAxisEvent{0, PadAxis::left_x, 1});
    controls.handle(PadAxisEvent{0, PadAxis::right_trigger, 0.8F});
    controls.handle(PadButtonEvent{0, PadButton::south, true});
    CHECK(controls.take_input() == Input{.move = {1, 0}, .jump = true, .grab = true});
    CHECK(controls.prefers_pad());

    controls.handle(PadUnpluggedEvent{0});
    CHECK(controls.take_input() == Input{});
}

TEST_CASE("the last key of each of SFML's runs has its own name") {
    using Code = sf::Keyboard;
    for (const auto& [code, key] : {std::pair{Code::Z, Key::z},
                                    {Code::Num9, Key::num9},
                                    {Code::Numpad9, Key::num9},
                                    {Code::F12, Key::f12},
                                    {Code::Down, Key::down},
                                    {Code::PageDown, Key::page_down},
                                    {Code::Delete, Key::del},
                                    {Code::Period, Key::period},
                                    {Code::RBracket, Key::right_bracket}}) {
        CHECK(translated_press(code).key == key);
    }
    CHECK(translated_press(Code::RControl).modifiers == Modifiers{.control = true});
}

}  // namespace fulcrum::test
