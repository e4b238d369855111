#include "session.hpp"

#include <editor/core/run_maker.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/run/run_file.hpp>

namespace fulcrum::test {

TEST_CASE("a run that waits for its replay is saved for its own level, though another is open by then") {
    const Disk disk;
    write_file(disk.file, commented_room + "  hero: {kind: player, at: [3, 0.5]}\n");
    Session session(disk);
    editor::RunChecker checker{session.workspace};
    editor::RunFiles files{session.workspace, checker};
    editor::RunMaker maker{session.workspace, checker, files};

    maker.add_play({{.duration = 1}, session.workspace.document.level()}, "-idle");
    CHECK(maker.is_busy());
    SUBCASE("a play") {
        session.flow.start_new(Space::three_d);
        const editor::RunMaker::Saved saved = maker.wait();
        CHECK_FALSE(saved.expects_nothing);
        CHECK(saved.file.filename() == "room \"1\"-idle.run.yaml");
        CHECK(true_path(load_run(saved.file).level) == true_path(disk.file));
    }
    SUBCASE("two expectations, of which neither takes the other's place") {
        const std::filesystem::path file = maker.wait().file;
        maker.add_expectation(*checker.find(file), "box.broken");
        maker.add_expectation(*checker.find(file), "hero.grounded");
        maker.wait();
        maker.wait();
        CHECK(load_run(file).expectations.size() == 3);
    }
    CHECK_FALSE(maker.is_busy());
}

}  // namespace fulcrum::test
