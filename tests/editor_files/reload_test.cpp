#include "session.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace fulcrum::test {

using editor::Prompt;

TEST_CASE("a file that changes on disk") {
    const Disk disk;
    Session session(disk);
    editor::Document& document = session.workspace.document;
    const std::string theirs = replaced(commented_room, "mass: 5", "mass: 77");

    SUBCASE("is reloaded once it has settled, as a step that keeps the camera and the selection") {
        document.select({"box", "floor"});
        session.workspace.camera.pan({50, 20});
        const vec3 focus = session.workspace.camera.focus();
        write_file(disk.file, replaced(theirs, "floor:", "ground:"));
        session.flow.watch_disk();
        CHECK(session.mass() == 5);
        session.flow.watch_disk();
        CHECK(session.mass() == 77);
        CHECK(document.selection() == editor::Selection{"box"});
        CHECK(session.workspace.camera.focus() == focus);
        CHECK_FALSE(session.flow.has_unsaved_work());
        document.undo();
        CHECK(session.mass() == 5);
        CHECK(session.flow.has_unsaved_work());
    }
    SUBCASE("in its comments alone keeps them, and the history") {
        session.weigh(6);
        session.flow.save();
        write_file(disk.file, read_file(disk.file) + "# Theirs\n");
        session.watch();
        document.undo();
        session.flow.save();
        CHECK(read_file(disk.file) == commented_room + "# Theirs\n");
    }
    SUBCASE("is asked about if there are edits") {
        session.weigh(6);
        write_file(disk.file, theirs);
        session.watch();
        REQUIRE(session.flow.prompt() == Prompt::changed_on_disk);
        SUBCASE("and a reload can be undone") {
            session.flow.reload();
            CHECK(session.mass() == 77);
            document.undo();
            CHECK(session.mass() == 6);
        }
        SUBCASE("once, and again by Save") {
            session.flow.cancel();
            session.watch();
            CHECK(session.flow.prompt() == Prompt::none);
            session.flow.save();
            CHECK(session.flow.prompt() == Prompt::overwrite_change);
            CHECK(read_file(disk.file) == theirs);
            session.flow.overwrite();
            CHECK(read_file(disk.file) == replaced(commented_room, "mass: 5", "mass: 6"));
        }
    }
    SUBCASE("to the other space asks before a reload that could not be undone") {
        session.weigh(6);
        write_file(disk.file, replaced(theirs, "2d", "3d"));
        session.flow.reload();
        REQUIRE(session.flow.prompt() == Prompt::unsaved_work);
        CHECK(session.mass() == 6);
        session.flow.discard();
        CHECK(session.workspace.space() == Space::three_d);
    }
    SUBCASE("is noticed by Save, even with its old size and time") {
        session.watch();
        const auto time = std::filesystem::last_write_time(disk.file);
        write_file(disk.file, replaced(commented_room, "mass: 5", "mass: 9"));
        std::filesystem::last_write_time(disk.file, time);
        session.flow.save();
        CHECK(session.flow.prompt() == Prompt::overwrite_change);
    }
    SUBCASE("by our own save is left alone") {
        session.weigh(6);
        session.flow.save();
        session.weigh(7);
        session.watch();
        CHECK(session.flow.prompt() == Prompt::none);
        CHECK(session.remark.empty());
    }
    SUBCASE("waits for a gesture to end") {
        document.preview(session.weighing(6));
        write_file(disk.file, theirs);
        session.watch();
        CHECK(session.flow.prompt() == Prompt::none);
        document.commit();
        session.watch();
        CHECK(session.flow.prompt() == Prompt::changed_on_disk);
    }
    SUBCASE("by going leaves the level unsaved, and Save writes it again") {
        std::filesystem::remove(disk.file);
        session.watch();
        session.flow.quit();
        REQUIRE(session.flow.prompt() == Prompt::unsaved_work);
        session.flow.save();
        CHECK(read_file(disk.file) == commented_room);
        CHECK(session.flow.has_quit());
    }
    SUBCASE("to half a level loses nothing, and is reloaded when it is whole") {
        for (const std::string& half : {std::string(), theirs.substr(0, theirs.size() - 8)}) {
            write_file(disk.file, half);
            session.watch();
            CHECK(session.mass() == 5);
            CHECK(session.flow.has_unsaved_work());
            CHECK(session.remark.starts_with("Not reloaded"));
        }
        write_file(disk.file, theirs);
        session.watch();
        CHECK(session.mass() == 77);
        CHECK_FALSE(session.flow.has_unsaved_work());
    }
    SUBCASE("to a newer format is never overwritten") {
        const std::string newer = replaced(theirs, "fulcrum: 1", "fulcrum: 2");
        write_file(disk.file, newer);
        session.watch();
        session.flow.save();
        session.flow.save_as();
        session.flow.choose(disk.file);
        REQUIRE(session.notices.size() == 2);
        CHECK(session.notices[1].text.find("format 2") != std::string::npos);
        CHECK(session.flow.prompt() == Prompt::file_to_save);
        CHECK(read_file(disk.file) == newer);
    }
}

TEST_CASE("a new level does not overwrite a file that has since appeared under its name") {
    const Disk disk;
    Session session(disk);
    const auto file = disk.folder.path() / "new.yaml";
    session.workspace.start_new(Space::two_d, file);
    write_file(file, commented_room);
    session.flow.save();
    CHECK(session.flow.prompt() == Prompt::overwrite_change);
}

TEST_CASE("a save into a read-only folder says so, and leaves the old file whole" *
          doctest::skip(geteuid() == 0)) {
    const Disk disk;
    Session session(disk);
    session.weigh(6);
    using std::filesystem::perms;
    std::filesystem::permissions(disk.folder.path(), perms::owner_read | perms::owner_exec);
    session.flow.save();
    std::filesystem::permissions(disk.folder.path(), perms::owner_all);
    CHECK(session.notices.size() == 1);
    CHECK(read_file(disk.file) == commented_room);
    CHECK(session.flow.has_unsaved_work());
}

TEST_CASE("a save that runs out of room says so, and leaves the old file whole") {
    const Disk disk;
    Session session(disk);
    session.weigh(6);

    rlimit before{};
    REQUIRE(getrlimit(RLIMIT_FSIZE, &before) == 0);
    const rlimit cramped{20, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &cramped);
    session.flow.save();
    setrlimit(RLIMIT_FSIZE, &before);
    static_cast<void>(std::signal(SIGXFSZ, handler));

    REQUIRE(session.notices.size() == 1);
    CHECK(session.notices[0].text.find("cannot write") != std::string::npos);
    CHECK(read_file(disk.file) == commented_room);
    CHECK(session.flow.has_unsaved_work());
    CHECK(std::distance(std::filesystem::directory_iterator(disk.folder.path()), {}) == 1);
}

TEST_CASE("a reload keeps a prefab's member selected") {
    const Disk disk;
    std::filesystem::create_directory(disk.folder.path() / "prefabs");
    write_file(disk.folder.path() / "prefabs/heap.yaml", commented_room);
    const std::string text = commented_room + "  heap: {kind: prefab, file: prefabs/heap.yaml}\n";
    write_file(disk.file, text);
    Session session(disk);
    session.workspace.document.select({"heap/box"});
    write_file(disk.file, replaced(text, "mass: 5", "mass: 77"));
    session.watch();
    CHECK(session.mass() == 77);
    CHECK(session.workspace.document.selection() == editor::Selection{"heap/box"});
}

TEST_CASE("a level that was started with a file's name takes that name when it is first saved") {
    const Disk disk;
    Session session(disk);
    session.workspace.start_new(Space::two_d, disk.folder.path() / "cave.yaml");
    session.flow.save();
    CHECK(read_file(session.workspace.file()).find("name: cave") != std::string::npos);
}

}  // namespace fulcrum::test
