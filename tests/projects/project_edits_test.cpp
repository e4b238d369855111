#include <editor/core/field_rows.hpp>
#include <editor/core/file_flow.hpp>
#include <editor/core/project_edits.hpp>

#include <doctest/doctest.h>
#include <projects/workshop.hpp>

namespace fulcrum::test {

using namespace editor;

TEST_CASE("the editor keeps another program's change to the project, in editing and in undoing") {
    const Workshop shop;
    Workspace workspace(shop.kinds);
    workspace.open(shop.path("levels/key.yaml"));
    ProjectEditor projects;
    const std::string outside = read_file(shop.path("project.yaml")) + "  theirs: 7  # by hand\n";
    shop.write("project.yaml", outside);

    projects.edit(workspace, [](Project& it) { move_level(it, "levels/key.yaml", 1); });
    CHECK(project_of(workspace)->levels.back() == "levels/key.yaml");
    CHECK(project_of(workspace)->variables.at("theirs") == 7);
    projects.undo(workspace);
    CHECK(read_file(shop.path("project.yaml")) == outside);

    projects.edit(workspace, [](Project& it) { it.title = "Mine"; });
    shop.write("project.yaml", outside + "# more\n");
    CHECK_THROWS_AS(projects.undo(workspace), FileError);
    CHECK(read_file(shop.path("project.yaml")) == outside + "# more\n");
}

TEST_CASE("a default made from an entity keeps its meaning, and is what the inspector resets to") {
    const Workshop shop;
    Workspace workspace(shop.kinds);
    workspace.open(shop.path("levels/key.yaml"));
    const std::vector<Field> fields = default_candidates(workspace, *workspace.document.level().find("exit"));
    REQUIRE(fields.size() == 1);
    CHECK(fields.front().value == Value("levels/vault.yaml"));

    ProjectEditor().edit(workspace, [](Project& it) { it.set_default("crate", "mass", 44); });
    const Level& level = workspace.document.level();
    Value reset_to;
    for (const FieldGroup& group : field_groups(*level.find("box"), shop.kinds, level.setting())) {
        for (const FieldRow& row : group.rows) {
            reset_to = row.name == "mass" ? row.inherited : reset_to;
        }
    }
    CHECK(reset_to == Value(44));
    CHECK(!workspace.document.is_dirty());
}

TEST_CASE("opening a project opens its first level, which cannot be saved over it") {
    const Workshop shop;
    Workspace workspace(shop.kinds);
    FileFlow(workspace, {}).open_at_once(shop.path("project.yaml"));
    CHECK(workspace.file().filename() == "key.yaml");
    CHECK_THROWS_AS(workspace.save_as(shop.path("project.yaml")), FileError);
    CHECK(unlisted_levels(load_project(shop.path(""), shop.kinds)).empty());
}

TEST_CASE("a new project is written only where there is nothing, and opens at a level that plays") {
    Workshop shop;
    Workspace workspace{shop.kinds};
    std::string refusal;
    FileFlow files{workspace, {.failed = [&](const Notice& notice) { refusal = notice.text; }}};
    files.start_project(Space::three_d);
    for (const char* taken : {"levels", "project.yaml", "project.yaml/inside"}) {
        files.choose(shop.path(taken));
        CHECK(mentions(std::exchange(refusal, ""), taken));
        CHECK(files.prompt() == Prompt::project_folder);
    }
    const auto folder = shop.scratch.path() / "games/Höhle 2";
    files.choose(folder);
    CHECK(files.prompt() == Prompt::none);
    CHECK(workspace.space() == Space::three_d);
    REQUIRE(project_of(workspace) != nullptr);
    CHECK(project_of(workspace)->title == "Höhle 2");
    CHECK(shop.fulcrum({"check", folder}) == 0);
    CHECK(shop.err == "");
}

}  // namespace fulcrum::test
