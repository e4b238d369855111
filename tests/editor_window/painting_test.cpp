#include "designer.hpp"

#include <fulcrum/base/files.hpp>

namespace fulcrum::test {

TEST_CASE("tiles are painted, and the fixes in Problems add a player and free it from a wall") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "cave.yaml";
    Designer designer(editor_command({"--new", "2d", file.string()}), Space::two_d);
    const auto tile = [&](float column, float row) {
        return designer.pixel_of(vec3{column + 0.5F, row + 0.5F, 0});
    };
    const auto apply_fix = [&](const std::string& label) {
        const std::string widget = "widget/fix/" + label;
        designer.wait_until("the fix " + label, [&] { return !designer.reported(widget).empty(); });
        designer.click("fix/" + label);
        designer.wait_until("its problem to go", [&] { return designer.reported(widget).empty(); });
    };

    designer.press("m");
    designer.drag(tile(-4, -1), tile(2, -1));
    designer.click("tiles/Slope up");
    designer.click(tile(2, 0));
    designer.click("tiles/Tile eraser");
    designer.click(tile(0, -1));
    designer.press("ctrl+s");
    CHECK(saved_field(file, "tilemap", "rows").find("....../") != std::string::npos);
    CHECK(saved_field(file, "tilemap", "rows").find("####.##") != std::string::npos);

    apply_fix("Add a player");
    CHECK(designer.position("player") == near({-2, 0, 0}, 1e-3));

    designer.click("tiles/Tile rectangle");
    designer.click("tiles/Solid");
    designer.drag(tile(-3, 0), tile(-2, 2));
    apply_fix("Move it into the open");
    const vec3 freed = designer.position("player");
    CHECK((freed.x < -3 || freed.x > -1 || freed.y >= 3));
    designer.press("ctrl+z");
    CHECK(designer.position("player") == near({-2, 0, 0}, 1e-3));
}

TEST_CASE("a fix is for the level as it is now, although its problem reads as it did") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "buried.yaml";
    write_file(file, "fulcrum: 1\nentities:\n  ground: {kind: block, at: [0, -2], size: [20, 4]}\n"
                     "  hero: {kind: player, at: [-5, -1]}\n");
    Designer designer(editor_command({file.string(), "--select", "hero"}), Space::two_d);
    designer.wait_for("advice", "current");
    designer.enter("at/0", "5");
    designer.wait_for("advice", "current");
    designer.click("fix/Move it into the open");
    CHECK(designer.position("hero") == near({5, 0, 0}, 0.3));
}

}  // namespace fulcrum::test
