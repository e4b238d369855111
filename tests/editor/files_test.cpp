#include "bench.hpp"

#include <editor/core/edits.hpp>
#include <editor/core/event_queue.hpp>
#include <editor/core/file_flow.hpp>
#include <editor/core/folder_listing.hpp>
#include <fulcrum/level/level_file.hpp>
#include <support/folders.hpp>

#include <fstream>

namespace fulcrum::test {

using namespace editor;

TEST_CASE("with unsaved work") {
    const ScratchFolder folder;
    const auto file = folder.path() / "room.yaml";
    Bench bench(Space::two_d, "");
    bench.document().apply(place(bench.document().level(), {"", "slab"}));
    const Level work = bench.document().level();
    std::vector<Notice> notices;
    FileFlow flow(bench.workspace, {.failed = [&](Notice notice) { notices.push_back(std::move(notice)); }});

    SUBCASE("New, Open and Quit ask first, and a cancel keeps it") {
        const std::vector<std::function<void()>> requests{[&] { flow.start_new(Space::three_d); },
                                                          [&] { flow.open(); }, [&] { flow.quit(); }};
        for (const auto& request : requests) {
            request();
            CHECK(flow.prompt() == Prompt::unsaved_work);
            flow.cancel();
            CHECK(flow.prompt() == Prompt::none);
        }
        // What was cancelled does not come back with a later save.
        flow.save();
        flow.choose(file);
        CHECK_FALSE(flow.has_quit());
        CHECK(bench.document().level() == work);
    }
    SUBCASE("discarding goes on to what was asked for") {
        flow.start_new(Space::three_d);
        flow.discard();
        CHECK(bench.workspace.space() == Space::three_d);
        CHECK(bench.document().level().entities.empty());
    }
    SUBCASE("Quit waits for an untitled level to be named and saved") {
        flow.quit();
        flow.save();
        CHECK(flow.prompt() == Prompt::file_to_save);
        CHECK_FALSE(flow.has_quit());
        flow.choose(file);
        CHECK(flow.has_quit());
        CHECK(read_level(file, bench.kinds).level == work);
    }
    SUBCASE("a save that fails says why, and does not quit") {
        std::ofstream(folder.path() / "plain") << "not a folder";
        flow.quit();
        flow.save();
        flow.choose(folder.path() / "plain" / "room.yaml");
        REQUIRE(notices.size() == 1);
        CHECK(notices[0].text.find("room.yaml") != std::string::npos);
        CHECK_FALSE(flow.has_quit());
        CHECK(flow.prompt() == Prompt::file_to_save);
        CHECK(bench.document().is_dirty());
        CHECK(bench.workspace.file().empty());
    }
    SUBCASE("Save As asks before it overwrites") {
        std::ofstream(file) << "precious";
        const auto size = std::filesystem::file_size(file);
        flow.save_as();
        flow.choose(file);
        CHECK(flow.prompt() == Prompt::overwrite);
        flow.cancel();
        CHECK(flow.prompt() == Prompt::file_to_save);
        CHECK(std::filesystem::file_size(file) == size);
        flow.choose(file);
        flow.overwrite();
        CHECK(read_level(file, bench.kinds).level == work);
        CHECK_FALSE(bench.document().is_dirty());
    }
    SUBCASE("an open that fails says why, and keeps even work that was to be discarded") {
        std::ofstream(file) << "entities: [unclosed";
        flow.open();
        flow.discard();
        flow.choose(file);
        CHECK(notices.size() == 1);
        flow.cancel();
        CHECK(bench.document().level() == work);
        CHECK(bench.document().is_dirty());
    }
}

TEST_CASE("an untitled level takes its name from the file that it is first saved as") {
    const ScratchFolder folder;
    Bench bench(Space::two_d, "");
    const auto saved_name = [&](const std::string& file) {
        bench.workspace.save_as(folder.path() / file);
        return read_level(folder.path() / file, bench.kinds).level.name;
    };
    bench.workspace.start_new(Space::two_d);
    SUBCASE("and keeps it") {
        CHECK(saved_name("Dark cave.yaml") == "Dark cave");
        CHECK(bench.document().level().name == "Dark cave");
        CHECK_FALSE(bench.document().is_dirty());
        CHECK(saved_name("copy.yaml") == "Dark cave");
    }
    SUBCASE("unless it has been given one") {
        bench.document().amend([](Level& level) { level.name = "Mill"; });
        CHECK(saved_name("first.yaml") == "Mill");
    }
}

TEST_CASE("the file dialog lists folders and levels, and completes a name") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "caves");
    for (const char* name : {"b.yaml", "a.yml", "a.run.yaml", ".hidden.yaml", "notes.txt"}) {
        std::ofstream(folder.path() / name) << "\n";
    }
    const FolderListing listing = list_folder(folder.path());
    CHECK(listing.folders == std::vector<std::string>{"caves"});
    CHECK(listing.files == std::vector<std::string>{"a.yml", "b.yaml"});
    CHECK_FALSE(list_folder(folder.path() / "missing").fault.empty());

    CHECK(level_path(folder.path(), "v1.2") == folder.path() / "v1.2.yaml");
    CHECK(level_path(folder.path(), "caves") == folder.path() / "caves");
    CHECK(level_path(folder.path(), "/elsewhere/c.yml") == "/elsewhere/c.yml");
}

TEST_CASE("a quick click gets a frame for its press and one for its release, apart from any motion") {
    EventQueue queue;
    for (const WindowEvent& event : std::vector<WindowEvent>{
             MouseMoveEvent{}, MouseMoveEvent{}, MouseButtonEvent{}, MouseButtonEvent{.down = false},
             KeyEvent{Key::h}, TextEvent{'h'}, KeyEvent{Key::h, false}, KeyEvent{Key::enter},
             KeyEvent{Key::a, true, {.control = true}}}) {
        queue.push(event);
    }
    std::vector<std::size_t> sizes;
    while (!queue.empty()) {
        sizes.push_back(queue.take_frame().size());
    }
    CHECK(sizes == std::vector<std::size_t>{2, 1, 1, 3, 1, 1});
}

}  // namespace fulcrum::test
