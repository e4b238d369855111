#include "designer.hpp"

#include <fulcrum/base/files.hpp>

namespace fulcrum::test {
namespace {

/// A floor, a player to the left, and a crate.
std::filesystem::path write_yard(const ScratchFolder& folder, Space space) {
    std::filesystem::path file = folder.path() / "yard.yaml";
    write_file(file, space == Space::two_d ? R"(fulcrum: 1
space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [20, 1]}
  hero: {kind: player, at: [-6, 0]}
  box: {kind: crate, at: [2, 0.4]}
)"
                                           : R"(fulcrum: 1
space: 3d
entities:
  floor: {kind: block, at: [0, -0.5, 0], size: [20, 1, 20]}
  hero: {kind: player, at: [-6, 0, 0]}
  box: {kind: crate, at: [2, 0.4, -2]}
)");
    return file;
}

}  // namespace

TEST_CASE("a designer plays from the cursor, pauses, steps, and selects what is there") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        const ScratchFolder folder;
        Designer designer{editor_command({write_yard(folder, space).string()}), space};
        designer.press("j");
        designer.point(designer.pixel_of(vec3{4, 0, 0}));
        CHECK(designer.reported("jump arcs") == "3");
        designer.press("shift+F5");
        designer.press("F6");
        CHECK(designer.position("hero") == near({4, 0, 0}, 0.15));

        const float tick = designer.number("tick");
        designer.press("F7");
        designer.press("F7");
        CHECK(designer.number("tick") == tick + 2);

        designer.click(designer.pixel_of(designer.position("box")));
        CHECK(designer.reported("selected/box") == "true");
        CHECK(designer.reported("paused") == "true");
        designer.press("F5");
        CHECK(designer.position("hero").x == -6);
        CHECK(designer.reported("unsaved") == "false");
    }
}

TEST_CASE("after Stop a designer scrubs with the mouse and the keys, and steps on from there") {
    const ScratchFolder folder;
    Designer designer{editor_command({write_yard(folder, Space::two_d).string()}), Space::two_d};
    designer.press("F5");
    designer.play_for(0.5F);
    designer.press("F5");
    CHECK(designer.reported("path").starts_with("No goal in "));
    const float length = designer.number("timeline length");

    designer.click("timeline/track");
    const float middle = designer.number("playhead");
    CHECK(middle == near(length / 2, 1));
    designer.press("comma");
    designer.press("F7");
    designer.wait_until("the step", [&] { return designer.number("timeline length") == middle; });
    CHECK(designer.number("tick") == middle);

    designer.press("F5");
    designer.click("timeline/Clear the last play");
    CHECK(designer.reported("path").empty());
}

TEST_CASE(
    "a field typed in play acts at once and not on the player, and is kept on Stop until it is dropped") {
    const ScratchFolder folder;
    const std::filesystem::path file = write_yard(folder, Space::two_d);
    Designer designer{editor_command({file.string()}), Space::two_d};
    designer.click(designer.pixel_of(vec3{2, 0.4, 0}));
    designer.click("dock/Plots");
    designer.press("F5");
    designer.click("field/at/0");
    designer.hold("Left", true);
    designer.play_for(0.2F);
    designer.hold("Left", false);
    designer.press("ctrl+a");
    designer.type_line("-3");
    CHECK(designer.position("box").x == near(-3, 0.01));
    CHECK(designer.position("hero").x == near(-6, 0.01));

    designer.press("F5");
    CHECK(designer.reported("widget/plot/box.broken") != "");
    designer.press("ctrl+s");
    CHECK(saved_field(file, "box", "at") == "[-3, 0.4]");
    designer.click("strip/Drop the tuning");
    CHECK(designer.position("box").x == 2);
    designer.press("ctrl+z");
    CHECK(designer.position("box").x == -3);
}

TEST_CASE("the dock is only as tall as its tab needs, and a click on that tab folds it") {
    const ScratchFolder folder;
    Designer designer{editor_command({write_yard(folder, Space::two_d).string()}), Space::two_d};
    const auto top = [&] { return designer.pixel_of("dock/Problems").y; };
    const float low = top();
    designer.click("dock/Plots");
    CHECK(top() < low);
    designer.click("dock/Problems");
    CHECK(top() == low);
    designer.click("dock/Problems");
    CHECK(top() > low);
}

}  // namespace fulcrum::test
