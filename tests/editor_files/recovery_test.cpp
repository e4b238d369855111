#include "session.hpp"

#include <editor/core/templates.hpp>
#include <fulcrum/level/level_file.hpp>

namespace fulcrum::test {
namespace {

void die_with_mass(const Disk& disk, double mass) {
    Session doomed(disk);
    doomed.weigh(mass);
    doomed.flow.keep_work();
}

}  // namespace

using editor::Prompt;

TEST_CASE("work that an editor left behind") {
    const Disk disk;
    die_with_mass(disk, 6);
    Session session(disk);
    REQUIRE(session.flow.lost_work().size() == 1);
    const editor::LostWork work = session.flow.lost_work().front();
    const std::string recovered = replaced(commented_room, "mass: 5", "mass: 6");

    SUBCASE("is offered when its file is opened, and comes back unsaved, with its comments") {
        session.flow.open(disk.file);
        REQUIRE(session.flow.prompt() == Prompt::lost_work);
        session.flow.recover(session.flow.offered_work());
        session.watch();
        CHECK(session.flow.prompt() == Prompt::none);
        CHECK(session.flow.has_unsaved_work());
        CHECK(read_file(disk.file) == commented_room);
        session.flow.save();
        CHECK(read_file(disk.file) == recovered);
        REQUIRE(session.flow.keep_work_now());
        CHECK(std::filesystem::is_empty(disk.recovery));
    }
    SUBCASE("can be undone back to the file") {
        session.flow.recover(work);
        session.workspace.document.undo();
        CHECK(session.mass() == 5);
        CHECK_FALSE(session.flow.has_unsaved_work());
    }
    SUBCASE("outlasts an editor that leaves it, and one that recovers it and dies") {
        session.flow.offer_lost_work();
        session.flow.cancel();
        session.flow.quit();
        Session(disk).flow.recover(work);
        Session third(disk);
        REQUIRE(third.flow.lost_work().size() == 1);
        third.flow.recover(third.flow.lost_work().front());
        CHECK(third.mass() == 6);
    }
    SUBCASE("goes to only one of two editors") {
        Session other(disk);
        other.flow.recover(work);
        session.flow.recover(work);
        CHECK(other.mass() == 6);
        CHECK(session.mass() == 5);
        CHECK(session.notices.size() == 1);
    }
    SUBCASE("does not overwrite what the file has gained since") {
        write_file(disk.file, commented_room + "  extra: {kind: crate}\n");
        session.flow.recover(work);
        CHECK(session.mass() == 6);
        session.watch();
        CHECK(session.flow.prompt() == Prompt::changed_on_disk);
        session.flow.cancel();
        session.flow.save();
        CHECK(session.flow.prompt() == Prompt::overwrite_change);
    }
    SUBCASE("comes back though its file has gone") {
        std::filesystem::remove(disk.file);
        session.flow.recover(work);
        session.flow.save();
        CHECK(read_file(disk.file) == recovered);
    }
    SUBCASE("is reported and kept if it is damaged") {
        write_file(work.recovery_file, read_file(work.recovery_file) + "  broken: [");
        session.flow.recover(work);
        CHECK(session.notices.size() == 1);
        CHECK(session.flow.lost_work().size() == 1);
    }
    SUBCASE("is deleted on request") {
        session.flow.delete_lost_work(work);
        CHECK(std::filesystem::is_empty(disk.recovery));
    }
}

TEST_CASE("two editors of one file leave each other's recovery files alone") {
    const Disk disk;
    {
        Session first(disk);
        first.weigh(6);
        REQUIRE(first.flow.keep_work_now());
        std::filesystem::path firsts = std::filesystem::directory_iterator(disk.recovery)->path();
        firsts.replace_extension(".yaml");

        Session second(disk);
        CHECK(second.flow.lost_work().empty());
        second.flow.delete_lost_work({firsts});
        second.flow.recover({firsts});
        CHECK(second.mass() == 5);
        second.weigh(7);
        REQUIRE(second.flow.keep_work_now());
        second.flow.quit();
        second.flow.discard();
    }
    Session third(disk);
    REQUIRE(third.flow.lost_work().size() == 1);
    third.flow.recover(third.flow.lost_work().front());
    CHECK(third.mass() == 6);
}

TEST_CASE("an untitled level is kept in the middle of a gesture") {
    const Disk disk;
    std::string expected;
    {
        Session doomed(disk);
        doomed.flow.start_from(editor::level_templates(doomed.kinds).at(1).level);
        doomed.workspace.document.preview(doomed.weighing(31));
        expected = format_level(doomed.workspace.document.level());
        doomed.flow.keep_work();
    }
    Session session(disk);
    session.flow.recover(session.flow.lost_work().at(0));
    CHECK(session.workspace.file().empty());
    CHECK(session.mass() == 31);
    CHECK(expected.find("# The floor") != std::string::npos);
    CHECK(format_level(session.workspace.document.level()) == expected);
}

TEST_CASE("an autosave that cannot write says so once, and goes on when it can") {
    const Disk disk;
    write_file(disk.recovery.parent_path(), "a file where the folder should be");
    Session session(disk);
    session.weigh(6);
    CHECK_FALSE(session.flow.keep_work_now());
    session.flow.keep_work();
    session.flow.keep_work();
    CHECK(session.notices.size() == 1);
    std::filesystem::remove(disk.recovery.parent_path());
    CHECK(session.flow.keep_work_now());
    CHECK_FALSE(std::filesystem::is_empty(disk.recovery));
}

}  // namespace fulcrum::test
