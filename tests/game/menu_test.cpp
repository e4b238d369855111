#include "cabinet.hpp"

#include <fulcrum/base/random.hpp>

#include <set>

namespace fulcrum::test {

namespace {

std::set<std::size_t> reachable_items(const game::Page& page) {
    std::set<std::size_t> reached{0};
    std::vector<std::size_t> waiting{0};
    while (!waiting.empty()) {
        const std::size_t from = waiting.back();
        waiting.pop_back();
        for (const Key key : {Key::left, Key::right, Key::up, Key::down}) {
            game::Menu menu;
            menu.set_focus(from);
            menu.handle(page, KeyEvent{key, true}, game::PageFit{{1280, 720}});
            if (reached.insert(menu.focus()).second) {
                waiting.push_back(menu.focus());
            }
        }
    }
    return reached;
}

WindowEvent random_menu_event(Random& random) {
    constexpr std::array keys{Key::left,  Key::right,  Key::up,        Key::down,
                              Key::enter, Key::escape, Key::page_down, Key::r};
    const auto below = [&random](int count) {
        return static_cast<int>(random.unit() * 0.999F * static_cast<float>(count));
    };
    const vec2 place = game::page_size * vec2{random.unit(), random.unit()};
    switch (below(8)) {
    case 0:
        return MouseButtonEvent{MouseButton::left, random.chance(0.7F), place};
    case 1:
        return MouseMoveEvent{place, vec2{1}};
    case 2:
        return PadButtonEvent{below(3), static_cast<PadButton>(below(10)), random.chance(0.6F)};
    case 3:
        return PadAxisEvent{below(3), static_cast<PadAxis>(below(8)), random.between(-1, 1)};
    case 4:
        return random.chance(0.5F) ? WindowEvent{PadUnpluggedEvent{below(3)}}
                                   : FocusEvent{random.chance(0.5F)};
    default:
        return KeyEvent{keys.at(below(keys.size())), random.chance(0.6F)};
    }
}

}  // namespace

TEST_CASE("on every page the arrows reach every item, and no two overlap") {
    const std::vector<game::LevelCard> cards(11);
    for (const game::Page& page :
         {game::title_page("", cards, "one"), game::levels_page(cards, 0), game::levels_page(cards, 1),
          game::settings_page({}), game::controls_page({}, 0), game::pause_page("", true),
          game::results_page("", {}, {}, false), game::ending_page("", cards)}) {
        CAPTURE(page.heading);
        CHECK(reachable_items(page).size() == page.items.size());
        for (const game::MenuItem& item : page.items) {
            for (const vec2 corner :
                 {item.patch.at(0, 0), item.patch.at(1, 0), item.patch.at(0, 1), item.patch.at(1, 1)}) {
                CHECK(page.sheet.contains(corner));
                CHECK(std::ranges::count_if(page.items, [corner](const game::MenuItem& other) {
                          return other.patch.contains(corner);
                      }) == 1);
            }
        }
    }
}

TEST_CASE_FIXTURE(Cabinet, "a wavering stick moves the focus once, and a held one repeats") {
    start();
    for (const float value : {-0.7F, -0.55F, -0.9F, -0.5F, -1.0F}) {
        flow->handle(PadAxisEvent{0, PadAxis::left_y, value});
    }
    CHECK(focused() == "Levels");
    wait(0.45);
    CHECK(focused() == "Settings");
    flow->handle(PadAxisEvent{0, PadAxis::left_y, 0});
    wait(1);
    CHECK(focused() == "Settings");
}

TEST_CASE_FIXTURE(Cabinet, "the mouse finds a button in a window of another shape") {
    start();
    flow->set_window_size({640, 800});
    flow->handle(
        MouseButtonEvent{MouseButton::left, true, item("Settings").patch.centre() / 2.0F + vec2{0, 220}});
    CHECK(flow->screen() == Screen::settings);
}

TEST_CASE_FIXTURE(Cabinet, "settings and bindings are changed, last to the next start, and are reset") {
    start();
    click("Settings");
    tap(Key::left);
    tap(Key::left);
    const game::Patch track = item("Look sensitivity").track();
    flow->handle(MouseButtonEvent{MouseButton::left, true, track.centre()});
    flow->handle(MouseMoveEvent{track.at(2, 9), vec2{1}});
    click("Invert up and down");
    click("Quality");
    click("Controls");
    click("Space");
    tap(Key::f);
    CHECK(flow->notice() == "F was for “Carry”, which now has Space.");
    click("LB");
    tap(Key::escape);
    CHECK(flow->screen() == Screen::controls);
    click("RB");
    flow->handle(PadAxisEvent{0, PadAxis::right_trigger, 1});

    game::GameSettings expected{.play = {.volume = 0.9F, .sensitivity = 3, .invert_y = true},
                                .quality = game::QualityChoice::fast};
    swap_controls(expected.play.bindings, Key::space, Key::f);
    swap_controls(expected.play.bindings, PadButton::right_bumper, PadAxis::right_trigger);
    start();
    CHECK(flow->settings() == expected);

    click("Settings");
    click("Controls");
    click("Reset to defaults");
    start();
    CHECK(flow->settings().play.bindings == default_bindings());
}

TEST_CASE_FIXTURE(Cabinet, "random presses on every screen leave the focus on an item") {
    Random random{7};
    for (std::size_t screen = 0; screen < game::screen_names.size(); ++screen) {
        start();
        flow->jump_to(static_cast<Screen>(screen));
        REQUIRE(flow->screen() == static_cast<Screen>(screen));
        for (int count = 0; count < 600; ++count) {
            flow->handle(random_menu_event(random));
            flow->advance(0.05);
            REQUIRE((flow->screen() == Screen::playing || flow->menu().focus() < flow->page().items.size()));
        }
    }
}

}  // namespace fulcrum::test
