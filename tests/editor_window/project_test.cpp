#include "designer.hpp"

#include <fulcrum/base/files.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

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
    designer.click("project/start/keys");
    designer.type_line("3");
    designer.click("choose/project/make default");
    designer.click("option/run_speed");

    Project wanted{.title = "Deep %s ##caves", .levels = {"b.yaml", "a.yaml"}, .variables = {{"keys", 3}}};
    wanted.set_default("player", "run_speed", 9);
    INFO(read_file(folder / project_file_name));
    CHECK(load_project(folder, builtin_kinds()) == wanted);

    designer.click("project/Export game");
    CHECK(designer.reported("notice").empty());
    CHECK(std::filesystem::exists(scratch.path() / "caves-game/game/b.yaml"));
    CHECK(std::filesystem::exists(scratch.path() / "caves-game.tar.gz"));
}

}  // namespace fulcrum::test
