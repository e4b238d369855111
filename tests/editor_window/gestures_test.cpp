#include "designer.hpp"

#include <fstream>

namespace fulcrum::test {
namespace {

/// The real editor, on a level in a folder of its own.
struct Drawing {
    Drawing(Space space, const std::string& entities)
        : designer(editor_command({write(space, entities)}), space) {}

    std::string write(Space space, const std::string& entities) const {
        std::ofstream(file) << "fulcrum: 1\nspace: " << (space == Space::two_d ? "2d" : "3d")
                            << "\nentities:" << entities << "\n";
        return file.string();
    }

    std::string saved(std::string_view entity, std::string_view field) {
        designer.press("ctrl+s");
        return saved_field(file, entity, field);
    }

    void click(vec3 point) { designer.click(designer.pixel_of(point)); }

    /// By as far as it is between two points of the world.
    void drag_knob(const std::string& name, vec3 from, vec3 to) {
        const vec2 knob = designer.pixel_of("knob/" + name);
        designer.drag(knob, knob + designer.pixel_of(to) - designer.pixel_of(from));
    }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "drawing.yaml";
    Designer designer;
};

}  // namespace

TEST_CASE("the mouse resizes, turns, draws and wires in 2D") {
    Drawing drawing(Space::two_d, R"(
  floor: {kind: block, at: [0, -0.5], size: [20, 1]}
  wall:  {kind: block, at: [-6, 1], size: [2, 2]}
  pull:  {kind: lever, at: [0, 0.25]}
  bars:  {kind: gate, at: [7, 1.5]})");
    Designer& designer = drawing.designer;

    drawing.click({-6.3F, 0.7F, 0});
    drawing.drag_knob("size/-x+y", {-7, 2, 0}, {-8, 3, 0});
    designer.press("Right");
    designer.press("e");
    const vec2 pivot = designer.pixel_of(vec3{-6, 1.5F, 0});
    designer.drag(pivot + vec2{80, 0}, pivot + vec2{55, -55});
    CHECK(drawing.saved("wall", "size") == "[3, 3]");
    CHECK(saved_field(drawing.file, "wall", "at") == "[-6, 1.5]");
    CHECK(saved_field(drawing.file, "wall", "rotation") == "45");

    designer.press("p");
    for (const vec3 corner : {vec3{1, 3, 0}, vec3{5, 3, 0}, vec3{5, 5, 0}, vec3{1, 5, 0}}) {
        drawing.click(corner);
    }
    designer.press("Return");
    designer.press("w");
    designer.point(designer.pixel_of("knob/points/4"));
    designer.press("Delete");
    CHECK(drawing.saved("block", "points") == "[[-2, -1], [2, -1], [2, 1]]");

    designer.press("t");
    designer.drag(designer.pixel_of(vec3{0, 0.6F, 0}), designer.pixel_of(vec3{7, 1.5F, 0}));
    CHECK(drawing.saved("bars", "open") == "pull.travel");

    const vec3 eye = designer.camera().pose.position;
    const ivec2 from{designer.pixel_of(vec3{0, -0.5F, 0})};
    const ivec2 to{designer.pixel_of(vec3{2, -0.5F, 0})};
    designer.point(from);
    // A held Space repeats, so the editor never settles until it is let go.
    designer.desktop().hold("space", true);
    designer.desktop().hold_button(1, true);
    designer.hold("space", false);
    designer.point(to);
    designer.hold_button(false);
    CHECK(designer.camera().pose.position == near(eye - vec3{2, 0, 0}, 0.05));
    CHECK(designer.reported("unsaved") == "false");
}

TEST_CASE("the mouse copies and lifts in 3D, and the camera flies and takes axis views") {
    Drawing drawing(Space::three_d, R"(
  floor: {kind: block, at: [0, -0.5, 0], size: [12, 1, 8]}
  box:   {kind: crate, at: [-3, 0.5, 0], size: [1, 1, 1]})");
    Designer& designer = drawing.designer;

    designer.hold("alt", true);
    designer.drag(designer.pixel_of(vec3{-3, 1, 0}), designer.pixel_of(vec3{1, 1, 2}));
    designer.hold("alt", false);
    drawing.drag_knob("move/y", {1, 1.5F, 2}, {1, 3.5F, 2});
    CHECK(designer.position("box2") == near({1, 2.5F, 2}, 1e-3));
    designer.press("End");
    CHECK(designer.position("box2") == near({1, 0.5F, 2}, 1e-3));
    CHECK(designer.position("box") == near({-3, 0.5F, 0}, 1e-3));

    const Camera before = designer.camera();
    designer.click("axis/+x");
    CHECK(designer.camera().forward() == near(-x_axis, 1e-4));
    designer.press("7");
    CHECK(designer.camera().forward() == near(-y_axis, 1e-4));
    designer.press("5");

    // E is the rotate tool's key, except in flight.
    designer.point(designer.pixel_of(vec3{-5, 0, 3}));
    designer.desktop().hold_button(3, true);
    designer.desktop().hold("e", true);
    designer.wait_until("the camera to rise",
                        [&] { return designer.camera().pose.position.y > before.pose.position.y + 1; });
    designer.hold("e", false);
    designer.desktop().hold_button(3, false);
    CHECK(designer.camera().forward() == near(before.forward(), 1e-4));
    CHECK_FALSE(designer.reported("widget/knob/move/y").empty());
}

}  // namespace fulcrum::test
