#include "session.hpp"

#include <editor/core/fuzzy.hpp>
#include <editor/core/recent_files.hpp>
#include <editor/core/templates.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/settings_file.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>

#include <fmt/core.h>

namespace fulcrum::test {

TEST_CASE("every template has no warnings, and plays to its goal") {
    const Kinds kinds = builtin_kinds();
    const auto reaches_goal = [&](const Level& level, const std::string& inputs) {
        const std::string run = "fulcrum: 1\nlevel: it.yaml\nduration: 10\ninputs:" + inputs +
                                "\nexpect: [{signal: exit.reached, by: 10}]\n";
        return play(parse_run(run, "it.run.yaml"), level, kinds).empty();
    };
    constexpr const char* run_and_jump = R"(
  - {time: 0, move: [1, 0]}
  - {time: 2.5, jump: true}
  - {time: 3, jump: false})";
    constexpr const char* crate_onto_plate = R"(
  - {{time: 0, move: [1, 0]}}
  - {{time: 0.2, move: [0, 0]}}
  - {{time: 0.5, aim: [-4, 0.6{0}], grab: true}}
  - {{time: 0.7, aim: [-3.6, 1{0}]}}
  - {{time: 1.2, aim: [0, 1{0}], move: [0.5, 0]}}
  - {{time: 2.5, move: [0, 0]}}
  - {{time: 3.4, aim: [0, 0.6{0}]}}
  - {{time: 4, grab: false}}
  - {{time: 4.5, move: [1, 0], jump: true}}
  - {{time: 5.1, jump: false}})";

    const auto templates = editor::level_templates(kinds);
    CHECK(templates.size() == 6);
    for (const editor::LevelTemplate& it : templates) {
        CAPTURE(it.name);
        if (it.name.starts_with("Empty")) {
            CHECK(it.level.entities.empty());
            continue;
        }
        CHECK(parse_level(format_level(it.level), it.name, kinds).diagnostics.empty());
        if (it.name.starts_with("Basic")) {
            CHECK(reaches_goal(it.level, run_and_jump));
            continue;
        }
        const std::string inputs = fmt::format(crate_onto_plate, it.level.space == Space::two_d ? "" : ", 0");
        CHECK(reaches_goal(it.level, inputs));
        Level without_crate = it.level;
        std::erase_if(without_crate.entities, [](const auto& entity) { return entity->name == "box"; });
        CHECK_FALSE(reaches_goal(without_crate, run_and_jump));
    }
    CHECK(editor::level_templates(Kinds{}).size() == 2);
}

TEST_CASE("settings") {
    const ScratchFolder folder;
    const auto path = folder.path() / "fulcrum" / "editor.yaml";
    SettingsFile file(path);
    Settings settings;
    REQUIRE_FALSE(file.load(settings));
    settings.set_number("layout.left", 300.5F);
    settings.set_flag("dock.open", false);
    settings.set_text("dock.tab", "true");
    editor::add_recent_file(settings, folder.path() / "洞窟: #1.yaml");
    REQUIRE_FALSE(file.save(settings));
    Settings again;

    SUBCASE("come back as they were, within their limits and of their types") {
        CHECK_FALSE(SettingsFile(path).load(again));
        CHECK(again.values() == settings.values());
        CHECK(again.number("layout.left", 1, 0, 200) == 200);
        CHECK(again.number("dock.tab", 7, 0, 200) == 7);
    }
    SUBCASE("of two editors are merged") {
        SettingsFile other(path);
        other.load(again);
        again.set_number("layout.left", 111);
        other.save(again);
        settings.forget("dock.");
        file.save(settings);
        other.load(again);
        CHECK(again.number("layout.left", 0, 0, 999) == 111);
        CHECK(again.flag("dock.open", true));
    }
    SUBCASE("that are damaged are set aside, with a message") {
        for (const char* damaged : {"settings: 1\nrecent: [", "", "- a list"}) {
            write_file(path, damaged);
            CHECK(SettingsFile(path).load(again).value_or("").find("set aside") != std::string::npos);
            CHECK(read_file(path.string() + ".damaged") == damaged);
            CHECK(again.values().empty());
        }
    }
    SUBCASE("from a newer version are never overwritten") {
        write_file(path, "settings: 2\n");
        settings.set_flag("dock.open", true);
        CHECK(file.save(settings).value_or("").find("newer") != std::string::npos);
        CHECK(read_file(path) == "settings: 2\n");
    }
    SUBCASE("list each recent file once, the latest first") {
        for (const char* name : {"a.yaml", "b.yaml", "./a.yaml"}) {
            editor::add_recent_file(settings, folder.path() / name);
        }
        const std::vector<std::string> recent = editor::recent_files(settings);
        REQUIRE(recent.size() == 3);
        CHECK(recent[0].ends_with("/a.yaml"));
        CHECK(recent[1].ends_with("/b.yaml"));
    }
}

TEST_CASE("a fuzzy search wants letters in order, and prefers the starts of words") {
    using editor::fuzzy_score;
    CHECK(fuzzy_score("PL cr", "Place crate"));
    CHECK_FALSE(fuzzy_score("crate place", "Place crate"));
    CHECK_FALSE(fuzzy_score("oo", "Open"));
    CHECK_FALSE(fuzzy_score("a", ""));
    CHECK(fuzzy_score("save", "Save") > fuzzy_score("save", "Save as"));
    CHECK(fuzzy_score("gate", "Place gate") > fuzzy_score("gate", "Go to plate"));
    CHECK(fuzzy_score("stg", "Snap to grid") > fuzzy_score("stg", "Nesting"));
}

}  // namespace fulcrum::test
