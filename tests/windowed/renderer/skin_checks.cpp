#include <fulcrum/look/skin.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/window.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/picture.hpp>

#include <glm/ext/matrix_transform.hpp>

namespace fulcrum::test {
namespace {

const Scene skins_side_on{Space::two_d, Camera::side_on({0, 0}, 10)};
const Scene skins_face_on{Space::three_d, Camera::orbiting({0, 0, 0}, 0, 0, 10)};
const Solid blue_wall{Box{{30, 30, 1}}, {{0, 0, -4}}, {Color::hex(0x0000ff), Pattern::glow}};

/// A square of side 2 that faces +z. Its top edge follows joints 0 and 1 equally.
PosedSkin posed_square(const Finish& finish) {
    Skin skin{.indices = {0, 1, 2, 2, 1, 3}, .patches = {{0, 6, finish}}};
    for (const vec2 corner : {vec2{0, 0}, vec2{1, 0}, vec2{0, 1}, vec2{1, 1}}) {
        skin.vertices.push_back({.position = {corner * 2.0F - 1.0F, 0},
                                 .normal = z_axis,
                                 .uv = corner,
                                 .joints = {0, 1},
                                 .weights = {1 - corner.y / 2, corner.y / 2, 0, 0}});
    }
    skin.measure_joints(2);
    return {std::make_shared<const Skin>(std::move(skin)), {}, {mat4{1}, mat4{1}}};
}

struct SkinStudio {
    /// From 0 to 255 in each channel.
    vec3 color_at(const DrawList& list, const Scene& scene, vec3 point) {
        renderer.draw(list, scene, window.viewport());
        window.save_screenshot(folder.path() / "skin.png");
        const ivec2 at{scene.camera.pixel_of(point, window.viewport().rect).value()};
        const std::uint32_t pixel = Picture::load(folder.path() / "skin.png").at(at.x, at.y);
        return {pixel >> 16U, pixel >> 8U & 0xffU, pixel & 0xffU};
    }

    vec3 shown(const PosedSkin& skin, const Scene& scene, vec3 point = vec3{0}) {
        return color_at({.solids = {blue_wall}, .skins = {skin}}, scene, point);
    }

    ScratchFolder folder;
    Window window{{.size = {320, 200}}};
    Renderer renderer;
};

}  // namespace

TEST_CASE_FIXTURE(SkinStudio,
                  "a skin is bent by its weighted joints, and seen from behind only if double-sided") {
    for (const Scene& scene : {skins_side_on, skins_face_on}) {
        PosedSkin square = posed_square({.unlit = true, .tinted = true});
        square.tint = Color::hex(0xff0000);
        square.joints[1] = glm::translate(mat4{1}, {0, 4, 0});
        CHECK(shown(square, scene, {0, 2.8F, 0}) == near({255, 0, 0}, 4));
        CHECK(shown(square, scene, {0, 3.2F, 0}).r < 10);

        for (const bool double_sided : {false, true}) {
            PosedSkin turned = posed_square({.double_sided = double_sided, .unlit = true});
            turned.pose.rotation = glm::angleAxis(pi, y_axis);
            CHECK((shown(turned, scene).g > 250) == double_sided);
        }
    }
}

TEST_CASE_FIXTURE(SkinStudio, "a texture's alpha is ignored, cut out or blended") {
    Finish finish{.picture = std::make_shared<const fulcrum::Picture>(
                      fulcrum::Picture{2, 1, {255, 0, 0, 255, 0, 255, 0, 102}}),
                  .pixelated = true,
                  .unlit = true};
    for (const Scene& scene : {skins_side_on, skins_face_on}) {
        for (const auto& [coverage, green] :
             {std::pair{Coverage::opaque, 255}, {Coverage::cut_out, 0}, {Coverage::blended, 102}}) {
            finish.coverage = coverage;
            CHECK(shown(posed_square(finish), scene, {-0.5F, 0, 0}) == near({255, 0, 0}, 4));
            CHECK(shown(posed_square(finish), scene, {0.5F, 0, 0}).g == near(green, 4));
        }
    }
}

TEST_CASE_FIXTURE(SkinStudio, "a ghost shows its tint over what is behind, and casts no shadow") {
    PosedSkin ghost = posed_square({.color = {0, 1, 0, 1}});
    ghost.tint = Color::hex(0xff0000, 0.5F);
    ghost.ghost = true;
    for (const Scene& scene : {skins_side_on, skins_face_on}) {
        const vec3 seen = shown(ghost, scene);
        CHECK(seen.r > 60);
        CHECK(seen.g < 10);
        CHECK(seen.b > 100);
    }

    const Scene overhead{Space::three_d, Camera::orbiting({0, 0, 0}, 0, -pi / 2, 10)};
    ghost.pose = {{0, 3, 0}, glm::angleAxis(-pi / 2, x_axis)};
    DrawList list{.solids = {{Box{{20, 1, 20}}, {{0, -0.5F, 0}}, {Color::hex(0xa0a0a0)}}}, .skins = {ghost}};
    const vec3 in_shadow{2.3F, 0, -1.8F};
    const float lit = color_at(list, overhead, in_shadow).g;
    list.skins[0].ghost = false;
    list.skins[0].tint = {};
    CHECK(color_at(list, overhead, in_shadow).g + 30 < lit);
}

}  // namespace fulcrum::test
