// The start screen, settings, reload and recovery, in the real editor.

#include "designer.hpp"

#include <fulcrum/base/files.hpp>

#include <csignal>

namespace fulcrum::test {
namespace {

const std::string noted_room = "# A note to keep\nfulcrum: 1\nname: Room\nspace: 2d\nentities:\n"
                               "  floor: {kind: block, at: [0, -0.5], size: [12, 1]}\n"
                               "  box: {kind: crate, at: [-3, 0.5], size: [1, 1]}\n";

/// A user whose folders outlast one editor.
struct User {
    User() { write_file(level, noted_room); }

    Arguments editor(const Arguments& arguments) const {
        Arguments command{"env", "XDG_CONFIG_HOME=" + (home.path() / "config").string(),
                          "XDG_STATE_HOME=" + (home.path() / "state").string()};
        const Arguments rest = editor_command(arguments);
        command.insert(command.end(), rest.begin(), rest.end());
        return command;
    }

    bool has_autosaved(const std::string& text) const {
        std::error_code none_yet;
        for (const auto& entry :
             std::filesystem::directory_iterator(home.path() / "state/fulcrum/recovery", none_yet)) {
            if (entry.path().extension() == ".yaml" &&
                read_file(entry.path()).find(text) != std::string::npos) {
                return true;
            }
        }
        return false;
    }

    ScratchFolder home;
    std::filesystem::path level = home.path() / "room.yaml";
};

}  // namespace

TEST_CASE("a drag that is killed half way comes back, with the file's comments") {
    const User user;
    {
        Designer doomed(user.editor({user.level.string()}), Space::two_d);
        doomed.point(doomed.pixel_of(vec3{-3, 0.5F, 0}));
        doomed.hold_button(true);
        doomed.point(doomed.pixel_of(vec3{2, 0.5F, 0}));
        doomed.wait_until("the autosave", [&] { return user.has_autosaved("at: [2, 0.5]"); });
        doomed.editor().send(SIGKILL);
        doomed.editor().wait();
    }
    CHECK(read_file(user.level) == noted_room);
    Designer designer(user.editor({user.level.string()}), Space::two_d);
    designer.click("dialog/Recover");
    designer.press("ctrl+s");
    CHECK(saved_field(user.level, "box", "at") == "[2, 0.5]");
    CHECK(read_file(user.level).starts_with("# A note to keep\n"));
    designer.wait_until("the recovery file to go", [&] { return !user.has_autosaved("box"); });
}

TEST_CASE("a template from the start screen plays, and each signal to stop keeps its last edit") {
    const User user;
    std::string last_name;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        Designer designer(user.editor({}), Space::two_d);
        REQUIRE(designer.reported("mode") == "start");
        designer.click(last_name.empty() ? "template/Puzzle 2D" : "recover/Untitled");
        CHECK(designer.position("box").x == -4);
        CHECK(designer.reported("unsaved") == (last_name.empty() ? "false" : "true"));
        last_name = "Signal " + std::to_string(signal);
        designer.enter("name", last_name);
        if (signal == SIGTERM) {
            designer.press("F5");
            CHECK(designer.reported("mode") == "play");
        }
        designer.editor().send(signal);
        CHECK(designer.editor().wait() == 128 + signal);
        CHECK(user.has_autosaved(last_name));
    }
}

TEST_CASE("an installed sample is saved somewhere else") {
    const ScratchFolder prefix;
    const ScratchFolder own;
    const std::filesystem::path editor = prefix.path() / "bin/fulcrum-editor";
    const std::filesystem::path sample = prefix.path() / "share/fulcrum/levels/room.yaml";
    std::filesystem::create_directories(editor.parent_path());
    std::filesystem::create_directories(sample.parent_path());
    std::filesystem::copy(program_folder() / "fulcrum-editor", editor);
    write_file(sample, noted_room);

    Designer designer({editor.string(), sample.string(), "--select", "box"}, Space::two_d);
    designer.enter("mass", "7");
    designer.press("ctrl+s");
    designer.type_line((own.path() / "mine.yaml").string());
    CHECK(read_file(sample) == noted_room);
    CHECK(saved_field(own.path() / "mine.yaml", "box", "mass") == "7");
}

TEST_CASE("a file that changes on disk is reloaded, or asked about") {
    const User user;
    Designer designer(user.editor({user.level.string(), "--select", "box"}), Space::two_d);
    write_file(user.level, noted_room + "  second: {kind: crate}\n");
    designer.wait_until("the reload", [&] { return !designer.reported("entity/second").empty(); });
    CHECK(designer.reported("selected/box") == "true");
    CHECK(designer.reported("unsaved") == "false");

    designer.press("Delete");
    write_file(user.level, noted_room);
    designer.wait_until("the question",
                        [&] { return !designer.reported("widget/dialog/Keep mine").empty(); });
    designer.point({1, 1});  // The dialog finds its place in its first frames.
    designer.click("dialog/Keep mine");
    designer.press("ctrl+s");
    CHECK(read_file(user.level) == noted_room);
    designer.click("dialog/Overwrite");
    CHECK(saved_field(user.level, "box", "at") == "no such entity");
}

TEST_CASE("commands are found by their letters, and the scale, panels and recent files are remembered") {
    const User user;
    const auto lost = user.home.path() / "lost.yaml";
    write_file(lost, noted_room);
    std::string area;
    {
        Designer designer(user.editor({lost.string()}), Space::two_d);
        designer.press("ctrl+o");
        designer.type_line("room");
        designer.press("ctrl+shift+p");
        designer.type_line("gtbox");
        CHECK(designer.reported("selected/box") == "true");
        designer.press("ctrl+shift+p");
        designer.type_line("larger int");
        CHECK(designer.number("scale") == 1.125F);
        designer.press("ctrl+equal");
        const float left = designer.number("camera/area");
        designer.drag(designer.pixel_of("gap/left"), designer.pixel_of("gap/left") - vec2{60, 0});
        CHECK(designer.number("camera/area") == near(left - 60, 2));
        area = designer.reported("camera/area");
        designer.desktop().press("ctrl+q");
        REQUIRE(designer.editor().wait() == 0);
    }
    std::filesystem::remove(lost);
    Designer designer(user.editor({}), Space::two_d);
    CHECK(designer.number("scale") == 1.25F);
    designer.click("missing/lost.yaml");
    CHECK(designer.reported("notice").find("lost.yaml") != std::string::npos);
    designer.click("dialog/OK");
    designer.click("recent/room.yaml");
    CHECK(designer.reported("camera/area") == area);

    designer.click("search/palette");
    designer.type("thresh");
    CHECK_FALSE(designer.reported("widget/palette/threshold").empty());
    CHECK(designer.reported("widget/palette/block").empty());
}

TEST_CASE("the palette offers a prefab as soon as its file is there") {
    const User user;
    Designer designer(user.editor({user.level.string()}), Space::two_d);
    designer.click("category/Prefabs");
    std::filesystem::create_directory(user.home.path() / "prefabs");
    write_file(user.home.path() / "prefabs/stack.yaml",
               "fulcrum: 1\nspace: 2d\nentities: {top: {kind: crate}}\n");
    designer.wait_until("the prefab", [&] { return !designer.reported("widget/palette/stack").empty(); });
    designer.click("palette/stack");
    designer.click(designer.pixel_of(vec3{2, 0.5F, 0}));
    designer.press("ctrl+s");
    CHECK(read_file(user.level).find("file: prefabs/stack.yaml") != std::string::npos);
}

TEST_CASE("a screenshot leaves the user's folders alone") {
    const User user;
    const Desktop desktop(640, 400);
    Process editor = desktop.start(user.editor(
        {user.level.string(), "--size", "640x400", "--screenshot", (user.home.path() / "it.png").string()}));
    REQUIRE(editor.wait() == 0);
    CHECK_FALSE(std::filesystem::exists(user.home.path() / "config"));
    CHECK_FALSE(std::filesystem::exists(user.home.path() / "state"));
}

TEST_CASE("docs/shortcuts.md is what `fulcrum-editor --shortcuts` prints") {
    Process editor(editor_command({"--shortcuts"}));
    REQUIRE(editor.wait() == 0);
    CHECK(editor.output() == read_file(source_folder() / "docs/shortcuts.md"));
}

}  // namespace fulcrum::test
