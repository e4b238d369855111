#include "project.hpp"

#include <editor/core/edits.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/stray_keys.hpp>

namespace fulcrum::test {

namespace fs = std::filesystem;

TEST_CASE("a path may not lead out of the root, by any means") {
    const Project project;
    project.write_text("game/in/a.txt", "a");
    project.write_text("game2/secret.txt", "secret");
    fs::create_symlink("../game2/secret.txt", project.path("game/file_link"));
    fs::create_directory_symlink("../game2", project.path("game/folder_link"));
    fs::create_directory_symlink("in", project.path("game/inner_link"));
    const auto assets = Assets::of_level(project.path("game/level.yaml"), Schema{});

    const fs::path inside = fs::canonical(project.path("game/in/a.txt"));
    for (const char* path : {"in/a.txt", "./in//a.txt", "../game/in/a.txt", "inner_link/a.txt"}) {
        CHECK(assets->resolve(path) == inside);
    }
    CHECK(assets->resolve("in/new.txt") == inside.parent_path() / "new.txt");
    for (const std::string& path : std::vector<std::string>{
             "..", "../game2/secret.txt", "in/../../game2/secret.txt", "file_link", "folder_link/secret.txt",
             "folder_link/new.txt", "missing/../folder_link/secret.txt", "folder_link/../game2/secret.txt",
             "in\\a.txt", inside.string()}) {
        CAPTURE(path);
        CHECK_THROWS_AS(assets->resolve(path), FileError);
    }
    CHECK(Assets::of_level(project.path("game/prefabs/p.yaml"), Schema{})->resolve("../in/a.txt") == inside);
    CHECK_THROWS_AS(Assets::of_level(project.path("game/in/p.yaml"), Schema{})->resolve("../level.yaml"),
                    FileError);
}

TEST_CASE("a file is read once, failures too, and a change to it is noticed") {
    const Project project;
    project.write_text("a.txt", "one");
    const auto assets = Assets::of_level(project.path("level.yaml"), Schema{});
    int reads = 0;
    const auto read = [&](const fs::path& file) {
        ++reads;
        assets->resolve("texture.png");
        return read_file(file);
    };
    CHECK(*assets->load<std::string>("a.txt", read) == "one");
    CHECK(*assets->load<std::string>("./a.txt", read) == "one");
    CHECK_THROWS_AS(assets->load<std::string>("b.txt", read), FileError);
    CHECK_THROWS_AS(assets->load<std::string>("b.txt", read), FileError);
    CHECK(reads == 2);
    CHECK(assets->needed_by(assets->resolve("a.txt")) == std::vector{assets->resolve("texture.png")});
    CHECK_FALSE(assets->changed_on_disk());
    SUBCASE("changed") {
        project.write_text("a.txt", "three");
    }
    SUBCASE("gone") {
        fs::remove(project.path("a.txt"));
    }
    SUBCASE("come") {
        project.write_text("b.txt", "");
    }
    CHECK(assets->changed_on_disk());
}

TEST_CASE(
    "the editor follows a prefab on disk with no step to undo, and undo does not bring the old one back") {
    const Project project;
    project.write("p.yaml", "\n  box: {kind: crate, at: [1, 0]}");
    project.level("\n  it: {kind: prefab, file: p.yaml}");
    editor::Workspace workspace(real_kinds());
    workspace.open(project.path("level.yaml"));
    editor::Document& document = workspace.document;
    document.apply(editor::move(document.level(), real_kinds(), {"it"}, {10, 0, 0}));
    CHECK_FALSE(workspace.follow_assets());

    project.write("p.yaml", "\n  box: {kind: crate, at: [2.5, 0]}");
    CHECK(workspace.follow_assets());
    CHECK(workspace.stage().find("it/box")->pose.position.x == 12.5);
    CHECK(document.is_dirty());
    document.undo();
    CHECK(workspace.stage().find("it/box")->pose.position.x == 2.5);
    CHECK(document.undo_label() == nullptr);
    CHECK_FALSE(document.is_dirty());
}

TEST_CASE("Save As rewrites paths, copies in what would fall outside, and overwrites nothing") {
    const Project project;
    project.write("old/prefabs/gateway.yaml", gateway);
    project.write("old/prefabs/outer.yaml", "\n  in: {kind: prefab, file: gateway.yaml}");
    project.write("old/level.yaml",
                  "\n  it: {kind: prefab, file: prefabs/outer.yaml}  # mine\n  hero: {kind: player}");
    fs::create_directory(project.path("new"));
    editor::Workspace workspace(real_kinds());
    workspace.open(project.path("old/level.yaml"));
    workspace.document.apply(editor::set_field(workspace.document.level(), "it/in/gate", "speed", 9));

    std::string file = "new/level.yaml";
    std::string path = "prefabs/outer.yaml";
    SUBCASE("the folder above holds them already") {
        file = "level.yaml";
        path = "old/prefabs/outer.yaml";
    }
    SUBCASE("an empty folder") {}
    SUBCASE("an equal file is there") {
        project.write("new/prefabs/gateway.yaml", gateway);
    }
    SUBCASE("a different file is there") {
        project.write_text("new/prefabs/gateway.yaml", "precious");
        path = "assets2/prefabs/outer.yaml";
    }
    workspace.save_as(project.path(file));

    const Level saved = load_level(project.path(file), real_kinds());
    CHECK(field_in(saved, "it", "file") == path);
    CHECK(field_in(saved, "it/in/gate", "speed") == "9");
    CHECK(mentions(project.text(file), "# mine"));
    CHECK_FALSE(fs::exists(project.path("prefabs")));
    if (path.starts_with("assets2")) {
        CHECK(project.text("new/prefabs/gateway.yaml") == "precious");
    }
    CHECK_FALSE(workspace.document.is_dirty());
    fs::remove(project.path("old/level.yaml"));
    workspace.document.undo();
    CHECK(field_in(workspace.document.level(), "it", "file") == path);
    CHECK(workspace.problems().empty());
}

TEST_CASE("a level has assets as soon as it has a file") {
    const Project project;
    editor::Workspace workspace(real_kinds());
    CHECK(workspace.document.level().assets == nullptr);
    workspace.save_as(project.path("first.yaml"));
    CHECK(workspace.document.level().assets != nullptr);
    workspace.start_new(Space::two_d, project.path("second.yaml"));
    CHECK(workspace.document.level().assets != nullptr);
}

TEST_CASE("unknown keys at the top of a file can be removed, as a step that undoes to the same bytes") {
    const Project project;
    const std::string text = "fulcrum: 1\n# Mine\nname: A\nNAME: B\nparts: &heavy {mass: 40}\nentities:\n"
                             "  hero: {kind: player}  # Me\n  box: {kind: crate, <<: *heavy}\n";
    project.write_text("level.yaml", text);
    editor::Workspace workspace(real_kinds());
    workspace.open(project.path("level.yaml"));
    CHECK(workspace.problems().size() == 2);
    workspace.document.apply({"Mend", without_unknown_keys(workspace.document.level())});
    CHECK(workspace.problems().empty());
    CHECK(workspace.document.is_dirty());
    CHECK(format_level(workspace.document.level()) ==
          "fulcrum: 1\n# Mine\nname: A\nentities:\n"
          "  hero: {kind: player}  # Me\n  box: {kind: crate, mass: 40}\n");
    workspace.document.undo();
    CHECK(format_level(workspace.document.level()) == text);
}

}  // namespace fulcrum::test
