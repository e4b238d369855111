#include "designer.hpp"

#include <fstream>

namespace fulcrum::test {

TEST_CASE("a prefab is made from the selection, overridden, placed again, and followed on disk") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "room.yaml";
    const std::filesystem::path prefab = folder.path() / "prefabs/cargo.yaml";
    std::ofstream(file) << R"(fulcrum: 1
entities:
  floor: {kind: block, at: [0, -0.5], size: [14, 1]}
  box: {kind: crate, at: [-3, 0.5], size: [1, 1]}
  hero: {kind: player, at: [-6, 0]}
)";
    Designer designer(editor_command({file.string(), "--select", "box"}), Space::two_d);
    designer.press("ctrl+m");
    designer.press("Escape");
    CHECK(designer.reported("widget/dialog/name").empty());
    designer.press("ctrl+m");
    designer.type_line("cargo");
    REQUIRE(designer.reported("selected/cargo") == "true");
    CHECK(saved_field(prefab, "box", "at") == "[0, 0.5]");

    designer.click("search/outliner");
    designer.type("box");
    designer.click("outliner/cargo/box");
    designer.enter("mass", "33");
    designer.press("ctrl+s");
    CHECK(saved_field(file, "cargo", "overrides") == "{box: {mass: 33}}");

    designer.wait_until("the palette offers prefabs",
                        [&] { return !designer.reported("widget/category/Prefabs").empty(); });
    designer.click("category/Prefabs");
    designer.click("palette/cargo");
    designer.click(designer.pixel_of(vec3{1, 0.2F, 0}));
    CHECK(designer.position("cargo2/box") == near(vec3{1, 0.5F, 0}, 0.01));

    std::ofstream(prefab) << "fulcrum: 1\nentities:\n  box: {kind: crate, at: [0, 2]}\n";
    designer.wait_until("both instances follow the file", [&] {
        return designer.position("cargo/box").y == 2 && designer.position("cargo2/box").y == 2;
    });
}

}  // namespace fulcrum::test
