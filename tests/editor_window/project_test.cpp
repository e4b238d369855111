#include "designer.hpp"

#include <fulcrum/base/files.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/signal.hpp>
#include <support/wav.hpp>

#include <doctest/doctest.h>

namespace fulcrum::test {

TEST_CASE("a designer makes a project of two levels, tunes it and exports it") {
    const ScratchFolder scratch;
    const std::filesystem::path folder = scratch.path() / "caves";
    std::filesystem::create_directory(folder);
    for (const char* name : {"a.yaml", "b.yaml"}) {
        write_file(folder / name,
                   "fulcrum: 1\nentities:\n  floor: {kind: block, at: [0, -0.5], size: [9, 1]}\n"
                   "  hero: {kind: player, run_speed: 9}\n");
    }
    Designer designer(editor_command({folder / "a.yaml", "--select", "hero"}), Space::two_d, {1600, 1000});
    designer.click("dock/Project");
    designer.click("project/New project");
    designer.click("project/title");
    designer.type_line("Deep %s ##caves");
    designer.click("choose/project/add level");
    designer.click("option/b.yaml");
    designer.click("project/earlier/b.yaml");
    designer.click("project/add variable");
    designer.type_line("keys");
    designer.click("project/add variable");
    designer.type("abandoned");
    designer.press("Escape");
    designer.click("project/start/keys");
    designer.type_line("3");
    designer.click("choose/project/make default");
    designer.click("option/run_speed");

    Project wanted{.title = "Deep %s ##caves", .levels = {"b.yaml", "a.yaml"}, .variables = {{"keys", 3}}};
    wanted.set_default("player", "run_speed", 9);
    INFO(read_file(folder / project_file_name));
    CHECK(load_project(folder, builtin_kinds()) == wanted);

    designer.click("project/Export game");
    designer.wait_until("the export's end",
                        [&] { return designer.reported("message").starts_with("Exported "); });
    CHECK(designer.reported("notice").empty());
    CHECK(std::filesystem::exists(scratch.path() / "caves-game/game/b.yaml"));
    CHECK(std::filesystem::exists(scratch.path() / "caves-game.tar.gz"));
}

TEST_CASE("a designer hears a sound in the inspector, chooses title music, and starts another project") {
    const ScratchFolder scratch;
    write_file(scratch.path() / "bell.wav", wav_bytes(sine_wave(1000, 60, 0.5, 8000)));
    write_file(scratch.path() / "project.yaml", "fulcrum: 1\ntitle: Bells\nlevels: [a.yaml]\n");
    write_file(scratch.path() / "a.yaml", "fulcrum: 1\nentities: {bell: {kind: sound, file: bell.wav}}\n");
    const SoundTap tap;
    Arguments command = editor_command({scratch.path() / "a.yaml", "--select", "bell"});
    for (const auto& [name, value] : tap.environment()) {
        command.insert(command.begin(), {"env", std::string{name}.append("=").append(value)});
    }
    Designer designer(command, Space::two_d);
    designer.click("hear/file");
    CHECK(eventually([&] { return amplitude_at(tap.latest(0.1), 1000) > 0.45; }));
    designer.click("hear/file");
    CHECK(eventually([&] { return peak_of(tap.latest(0.1)) == 0; }));

    designer.click("dock/Project");
    designer.click("choose/project/music");
    designer.click("option/bell.wav");
    CHECK(load_project(scratch.path(), builtin_kinds()).music == "bell.wav");

    designer.press("ctrl+n");
    designer.click("start/New 2D project");
    designer.type_line("Caves");
    CHECK(designer.reported("message") == "Opened first.yaml");
    CHECK(load_project(scratch.path() / "Caves", builtin_kinds()).title == "Caves");
    designer.press("ctrl+n");
    designer.wait_until("the projects",
                        [&] { return !designer.reported("widget/recent project/Caves").empty(); });
    designer.click("recent project/Bells");
    CHECK(designer.reported("message") == "Opened a.yaml");
}

}  // namespace fulcrum::test
