#include "cabinet.hpp"

#include <support/signal.hpp>

namespace fulcrum::test {

TEST_CASE_FIXTURE(Cabinet, "menus answer with sounds, and the title's music has a volume of its own") {
    Mixer mixer;
    const auto start_aloud = [&] {
        game::FlowOptions aloud = options();
        aloud.play = {.mixer = &mixer};
        flow = std::make_unique<game::Flow>(load_project(folder.path(), kinds), kinds, aloud);
    };
    const auto sounds = [&] { return peak_of(render(mixer, 0.3)) > 0.01F; };
    start_aloud();
    wait(1);
    CHECK_FALSE(sounds());
    tap(Key::down);
    CHECK(sounds());
    tap(Key::k);
    CHECK_FALSE(sounds());
    click("Settings");
    CHECK(sounds());
    tap(Key::escape);
    CHECK(sounds());

    write_project("[one.yaml]\nmusic: gone.ogg\ndefaults: {soundtrack: {tune: day}}");
    start_aloud();
    CHECK(flow->notice().find("`gone.ogg` cannot be played") != std::string::npos);
    CHECK(sounds());
    click("Settings");
    tap(Key::down);
    for (int notch = 0; notch < 20; ++notch) {
        tap(Key::left);
    }
    CHECK(sounds());
    CHECK_FALSE(sounds());
    start();
    CHECK(flow->settings().play.music_volume == 0);
    CHECK(flow->settings().play.volume == 1);
}

}  // namespace fulcrum::test
