// The levels that come with Fulcrum.

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/run_file.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>

#include <algorithm>
#include <set>

using namespace fulcrum;
using namespace fulcrum::test;

TEST_CASE("every shipped level is free of warnings, and has a run that expects something") {
    namespace fs = std::filesystem;
    std::set<fs::path> finished;
    for (const auto& entry : fs::directory_iterator(source_folder() / "levels/runs")) {
        if (const Run run = load_run(entry.path()); !run.expectations.empty()) {
            finished.insert(fs::canonical(run.level));
        }
    }
    REQUIRE(!finished.empty());
    const Kinds kinds = builtin_kinds();
    for (const auto& entry : fs::directory_iterator(source_folder() / "levels")) {
        if (entry.path().extension() == ".yaml" && !names_project(entry.path())) {
            CAPTURE(entry.path().string());
            CHECK(read_level(entry.path(), kinds).diagnostics.empty());
            CHECK(finished.contains(fs::canonical(entry.path())));
        }
    }
}
