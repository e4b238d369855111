// Files as each release wrote them. They are never edited, and every later release must open them whole.
// Those of runs, projects and the game's saves lie beside their own tests, in folders of the same names.

#include <editor/core/recent_files.hpp>
#include <editor/core/recovery.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/import/import.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/settings_file.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/text.hpp>

namespace fulcrum::test {
namespace {

/// A copy, as opening some of them writes beside them.
struct FormatOne {
    FormatOne() {
        std::filesystem::copy(source_folder() / "tests/formats/format_1", folder.path(),
                              std::filesystem::copy_options::recursive);
    }

    std::filesystem::path path(const std::string& name) const { return folder.path() / name; }

    const Kinds kinds = builtin_kinds();
    ScratchFolder folder;
};

}  // namespace

TEST_CASE_FIXTURE(FormatOne, "every kind and field of format 1 is still known") {
    for (const char* name : {"every-field-2d.yaml", "every-field-3d.yaml"}) {
        const Level level = load_level(path(name), kinds);
        CHECK(level.find("a_camera") != nullptr);
        CHECK(format_level(level) == read_file(path(name)));
    }
}

TEST_CASE_FIXTURE(FormatOne,
                  "an import in format 1 is brought up to date, with its mapping, its flags and its edits") {
    const ImportRequest request{.map = path("imported/cave.tmx"), .output = path("imported/cave.yaml")};
    write_file(request.map, replaced(read_file(request.map), R"(x="64")", R"(x="96")"));
    import_map(request, kinds);

    const Level level = load_level(request.output, kinds);
    REQUIRE(level.find("Barrel_3") != nullptr);
    REQUIRE(level.find("Shelf_2") != nullptr);
    CHECK(to_yaml(*level.find("Barrel_3")->find("at")) == "[6.5, -2.5]");
    CHECK(to_yaml(*level.find("Barrel_3")->find("mass")) == "31");
    CHECK(level.find("Shelf_2")->kind == "block");

    const std::filesystem::path record = path("imported/cave.yaml.imported");
    write_file(record, replaced(read_file(record), R"("fulcrum": 1)", R"("fulcrum": 99)"));
    CHECK_THROWS_WITH_AS(import_map(request, kinds), doctest::Contains("newer"), FileError);
}

TEST_CASE_FIXTURE(FormatOne, "the editor's settings in format 1 are still read") {
    Settings settings;
    CHECK_FALSE(SettingsFile{path("editor.yaml")}.load(settings));
    CHECK(settings.number("snap.step", 1, 0, 10) == 0.25F);
    CHECK_FALSE(settings.flag("snap.enabled", true));
    CHECK(editor::recent_files(settings) == std::vector<std::string>{"/games/cave.yaml"});
}

TEST_CASE_FIXTURE(FormatOne, "unsaved work in format 1 is still recovered") {
    const std::vector<editor::LostWork> lost = editor::find_lost_work(path("recovery"));
    REQUIRE(lost.size() == 1);
    CHECK(lost.front().origin == editor::WorkOrigin{"/games/my \"cave\".yaml", 42});
    const auto slot = editor::RecoverySlot::take(lost.front().recovery_file);
    REQUIRE(slot);
    CHECK(parse_level(slot->read_level(), "recovered", kinds).level.name == "Unsaved");
}

}  // namespace fulcrum::test
