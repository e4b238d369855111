#include "session.hpp"

#include <editor/core/project_edits.hpp>
#include <fulcrum/level/assets.hpp>

namespace fulcrum::test {
namespace {

const std::string ledge_map = R"(<map width="8" height="4" tilewidth="16" tileheight="16">
<objectgroup name="Walls"><object id="1" x="0" y="48" width="128" height="16"/></objectgroup></map>)";

}  // namespace

TEST_CASE("Import asks about unsaved work, then for the map and the level, and shows its report") {
    const Disk disk;
    Session session(disk);
    const std::filesystem::path map = disk.folder.path() / "ledge.tmx";
    write_file(map, ledge_map);
    session.weigh(9);
    session.flow.start_import();
    CHECK(session.flow.prompt() == editor::Prompt::unsaved_work);
    session.flow.save();
    CHECK(session.flow.prompt() == editor::Prompt::map_to_import);
    session.flow.choose(map);
    CHECK(session.flow.suggested_import().filename() == "ledge.yaml");

    session.flow.choose(disk.file);
    CHECK(session.notices.size() == 1);
    CHECK(session.flow.prompt() == editor::Prompt::file_to_import_to);
    CHECK(session.mass() == 9);

    const std::filesystem::path level = disk.folder.path() / "other.yaml";
    session.flow.choose(level);
    CHECK(session.flow.prompt() == editor::Prompt::import_report);
    CHECK(session.flow.import_report().guessed.lines().front() == "solid: layer `Walls`");
    CHECK(session.workspace.document.level().find("solid_1") != nullptr);
    CHECK(!session.flow.has_unsaved_work());

    session.flow.cancel();
    session.flow.start_import();
    session.flow.choose(map);
    CHECK(session.flow.suggested_import().filename() == "other.yaml");
}

TEST_CASE("with no level open, Import offers the folder of a project's levels") {
    const Disk disk;
    Session session(disk);
    const std::filesystem::path game = true_path(disk.folder.path()) / "game";
    editor::create_project_in(game, Space::two_d, session.kinds);
    std::filesystem::create_directory(game / "maps");
    const auto offered = [&](const std::filesystem::path& map, const std::filesystem::path& last_level) {
        write_file(map, ledge_map);
        session.flow.start_new(Space::two_d);
        session.flow.start_import(last_level);
        session.flow.choose(map);
        return session.flow.suggested_import();
    };
    const std::filesystem::path outside = disk.folder.path() / "ledge.tmx";
    CHECK(offered(game / "maps/ledge.tmx", {}) == game / "levels/ledge.yaml");
    CHECK(offered(outside, game / "levels/first.yaml") == game / "levels/ledge.yaml");
    CHECK(offered(outside, {}) == disk.folder.path() / "ledge.yaml");
}

}  // namespace fulcrum::test
