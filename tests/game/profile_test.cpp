#include "cabinet.hpp"

#include <fulcrum/base/random.hpp>

namespace fulcrum::test {

TEST_CASE_FIXTURE(Cabinet, "settings and progress in format 1 are still read, from the same folder") {
    CHECK(game::folder_name_for("Trial") == "trial-5e45c393");
    const std::filesystem::path samples = source_folder() / "tests/game/format_1";
    write_file(own_file(folders.config, "settings.yaml"), read_file(samples / "settings.yaml"));
    write_file(own_file(folders.state, "progress.yaml"), read_file(samples / "progress.yaml"));
    game::Profile profile{folders, title};

    game::GameSettings expected{.play = {.volume = 0.4F, .sensitivity = 1.5F, .invert_y = true},
                                .full_screen = true,
                                .quality = game::QualityChoice::fast};
    swap_controls(expected.play.bindings, Key::space, Key::f);
    swap_controls(expected.play.bindings, PadButton::south, PadButton::west);
    CHECK(profile.settings == expected);
    CHECK(profile.bookmark() == "two.yaml");
    CHECK(profile.take_remarks().empty());

    profile.note_finish("one.yaml", {20, {1, 3}});
    CHECK(profile.best("one.yaml").value_or(game::Score{}).time == 12.35);
    CHECK(profile.best("one.yaml").value_or(game::Score{}).coins == CoinCount{2, 3});
    CHECK_FALSE(game::Profile(folders, "Another game").best("one.yaml"));
}

TEST_CASE_FIXTURE(Cabinet, "a damaged file is set aside with a message, and a newer one is never written") {
    const auto settings = own_file(folders.config, "settings.yaml");
    const auto progress = own_file(folders.state, "progress.yaml");
    write_file(settings, "settings: 1\nvolume: [");
    write_file(progress, "settings: 2\nall: new\n");
    start();
    REQUIRE(complaints.size() == 2);
    CHECK(flow->notice().find("set aside") != std::string::npos);
    CHECK(flow->notice().find("newer") != std::string::npos);
    click("Play");
    finish_level();
    flow.reset();
    CHECK(complaints.size() == 2);
    CHECK(read_file(settings.string() + ".damaged") == "settings: 1\nvolume: [");
    CHECK(read_file(progress) == "settings: 2\nall: new\n");
}

TEST_CASE("any bindings are read back as they were written") {
    Random random{11};
    game::GameSettings settings;
    const auto below = [&random](std::size_t count) {
        return static_cast<std::size_t>(random.unit() * 0.999F * static_cast<float>(count));
    };
    for (int count = 0; count < 200; ++count) {
        const Control control = random.chance(0.6F) ? Control{static_cast<Key>(below(key_count))}
                                                    : static_cast<PadButton>(below(10));
        if (can_bind(control)) {
            rebind(settings.play.bindings, bindable_actions.at(below(bindable_actions.size())).action,
                   control);
        }
        Settings stored;
        game::write_game_settings(settings, stored);
        REQUIRE(game::read_game_settings(stored) == settings);
    }
}

TEST_CASE("settings that make no sense take their defaults or their limits") {
    Settings stored;
    stored.set_number("volume", 40);
    stored.set_text("sensitivity", "high");
    stored.set_text("quality", "ultra");
    stored.set_texts("keys.jump", {"Esc", "J"});
    stored.set_texts("pad.jump", {"Pedal"});
    CHECK(game::read_game_settings(stored) == game::GameSettings{});
}

TEST_CASE("a title cannot lead out of the folder for games") {
    CHECK(game::folder_name_for("../../A/b.c").starts_with("a-b-c-"));
    CHECK(game::folder_name_for("跳") != game::folder_name_for("走"));
}

}  // namespace fulcrum::test
