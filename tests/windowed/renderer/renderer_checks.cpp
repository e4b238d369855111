#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/look/sky.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/screenshot.hpp>
#include <fulcrum/view/window.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/picture.hpp>

#include <algorithm>
#include <array>

namespace fulcrum::test {

namespace {

constexpr ivec2 size{320, 200};
constexpr std::uint32_t red = 0xff0000;
constexpr Material red_glow{Color::hex(red), Pattern::glow};

/// Twenty pixels to the metre, with the origin in the middle.
const Scene side_on{Space::two_d, Camera::side_on({0, 0}, 10)};
const Scene from_above{Space::three_d, Camera::orbiting({0, 0, 0}, 0, -pi / 2, 10)};

struct Studio {
    Picture picture_of(const Viewport& viewport) const {
        save_png(viewport, folder.path() / "picture.png");
        return Picture::load(folder.path() / "picture.png");
    }

    Picture picture_of(const DrawList& list, const Scene& scene) {
        renderer.draw(list, scene, window.viewport());
        return picture_of(window.viewport());
    }

    ScratchFolder folder;
    Window window{{.size = size}};
    Renderer renderer;
};

double count_red(const Picture& picture) {
    return static_cast<double>(std::ranges::count(picture.pixels, red));
}

int green_at(const Picture& picture, const Scene& scene, vec3 point) {
    const ivec2 pixel{scene.camera.pixel_of(point, {.size = size}).value_or(vec2{-1})};
    return static_cast<int>(picture.at(pixel.x, pixel.y) >> 8U & 0xffU);
}

}  // namespace

TEST_CASE_FIXTURE(Studio, "each shape covers its own area") {
    const auto triangle = std::make_shared<const Mesh>(std::vector<vec3>{{0, 0, 0}, {0, 4, 0}, {4, 0, 0}},
                                                       std::vector<Mesh::Corners>{{0, 1, 2}});
    // A wedge that follows a dead one may have its address, and must not get its mesh.
    const auto check_area = [&](const Shape& shape, double square_metres) {
        const Picture picture = picture_of({.solids = {{shape, {}, red_glow}}}, side_on);
        CHECK(count_red(picture) == near(square_metres * 400, square_metres * 400 * 0.06));
    };
    check_area(Box{{4, 3, 1}}, 12);
    check_area(Ball{3}, 9 * pi);
    check_area(Capsule{3, 8}, 9 * pi + 12);
    check_area(Cylinder{3, 4}, 24);
    check_area(triangle, 8);
    check_area(wedge_shape({8, 6, 1}), 24);
    check_area(wedge_shape({12, 8, 1}), 48);
}

TEST_CASE_FIXTURE(Studio, "every pattern looks different, in both spaces") {
    const Scene face_on{Space::three_d, Camera::orbiting({0, 0, 0}, 0, 0, 5)};
    for (const Scene& scene : {side_on, face_on}) {
        std::vector<Picture> seen;
        for (int pattern = 0; pattern <= static_cast<int>(Pattern::lava); ++pattern) {
            const Material material{Color::hex(0x808080), static_cast<Pattern>(pattern)};
            const Picture picture = picture_of({.solids = {{Box{{4, 3, 1}}, {}, material}}}, scene);
            CHECK(std::ranges::count(seen, picture) == 0);
            seen.push_back(picture);
        }
    }
}

TEST_CASE_FIXTURE(Studio, "a floating box shades the floor on the side away from the sun") {
    const Material grey{Color::hex(0xa0a0a0)};
    const DrawList list{
        .solids = {{Box{{20, 1, 20}}, {{0, -0.5F, 0}}, grey}, {Box{{2, 0.2F, 2}}, {{0, 3, 0}}, grey}}};
    for (const Quality quality : {Quality::fast, Quality::fine}) {
        renderer.set_quality(quality);
        const Picture picture = picture_of(list, from_above);
        CHECK(green_at(picture, from_above, {2.3F, 0, -1.8F}) + 30 <
              green_at(picture, from_above, {-2.3F, 0, 1.8F}));
    }
}

TEST_CASE_FIXTURE(Studio, "translucency blends, and solids hide lines unless those are on top") {
    const Solid wall{Box{{8, 8, 1}}, {}, red_glow};
    const Solid glass{Box{{2, 2, 1}}, {{0, 0, 2}}, {Color::hex(0x00ff00, 0.5F), Pattern::glow}};
    CHECK(green_at(picture_of({.solids = {glass, wall}}, side_on), side_on, {0, 0, 0}) == near(127.5, 1));

    Line behind{{-3, 0.025F, -2}, {3, 0.025F, -2}, Color::hex(0x00ff00)};
    CHECK(green_at(picture_of({{wall}, {behind}}, side_on), side_on, {0, 0.025F, 0}) == 0);
    behind.on_top = true;
    CHECK(green_at(picture_of({{wall}, {behind}}, side_on), side_on, {0, 0.025F, 0}) == 255);
}

TEST_CASE_FIXTURE(Studio, "more blocks take no more draw calls, and those out of sight are culled") {
    DrawList list{.solids = {{Box{}, {}, {}}}};
    renderer.draw(list, from_above, window.viewport());
    const RenderCounts one = renderer.counts();
    for (int count = 1; count < 1000; ++count) {
        const float offset = static_cast<float>(count) / 1000;
        list.solids.push_back({Box{vec3{0.1F}}, {{offset, 0, 0}}, {}});
        list.solids.push_back({Box{}, {{500, 0, offset}}, {}});
    }
    renderer.draw(list, from_above, window.viewport());
    CHECK(renderer.counts().draw_calls == one.draw_calls);
    CHECK(renderer.counts().solids == 1000);
}

TEST_CASE_FIXTURE(Studio, "blocks that all differ in shape and depth take no more draw calls than a few") {
    const auto calls_for = [&](int count, const Scene& scene) {
        DrawList list;
        for (int index = 0; index < count; ++index) {
            const float extent = 1 + static_cast<float>(index) / 1000;
            const std::vector<vec3> corners{{0, 0, 0}, {0, extent, 0}, {extent, 0, extent}};
            const std::array<Shape, 3> shapes{
                Box{vec3{extent}}, wedge_shape(vec3{extent}),
                std::make_shared<const Mesh>(corners, std::vector<Mesh::Corners>{{0, 1, 2}})};
            const Pattern pattern = index % 2 == 0 ? Pattern::tiles : Pattern::metal;
            list.solids.push_back({shapes.at(index % 3), {vec3{extent - 1}}, {{}, pattern}});
        }
        renderer.draw(list, scene, window.viewport());
        CHECK(renderer.counts().solids == count);
        return renderer.counts().draw_calls;
    };
    for (const Scene& scene : {side_on, from_above}) {
        const int few = calls_for(6, scene);
        CHECK(calls_for(600, scene) <= few);
    }
}

TEST_CASE_FIXTURE(Studio, "a light brightens what is within its range, in both spaces") {
    for (const Scene& scene : {side_on, from_above}) {
        DrawList list{
            .solids = {{Box{{20, scene.space == Space::two_d ? 20 : 0.01F, 20}}, {}, {Color::hex(0x808080)}}},
            .sky = std::make_shared<const Sky>(sky_of(Mood::night))};
        const Picture dark = picture_of(list, scene);
        list.lights.push_back({.at = {-2, 0.5F, 0}, .range = 3});
        const Picture lit = picture_of(list, scene);
        CHECK(green_at(lit, scene, {-2, 0, 0}) > green_at(dark, scene, {-2, 0, 0}) + 40);
        CHECK(green_at(lit, scene, {1.2F, 0, 0}) == green_at(dark, scene, {1.2F, 0, 0}));
    }
}

TEST_CASE_FIXTURE(Studio, "a drop shadow darkens the floor straight below, as far down as it reaches") {
    DrawList list{.solids = {{Box{{20, 1, 20}}, {{0, -0.5F, 0}}, {Color::hex(0xa0a0a0)}}}};
    const Picture bare = picture_of(list, from_above);
    list.drop_shadows = {{{2, 3, 0}, 1, 4}, {{-2, 3, 0}, 1, 2}};
    const Picture shaded = picture_of(list, from_above);
    const auto loss = [&](float x) {
        return green_at(bare, from_above, {x, 0, 0}) - green_at(shaded, from_above, {x, 0, 0});
    };
    CHECK(loss(2) > 60);
    CHECK(loss(2.7F) > 5);
    CHECK(loss(2.7F) < loss(2));
    CHECK(loss(3.2F) == 0);
    CHECK(loss(-2) == 0);
}

TEST_CASE_FIXTURE(Studio, "every mood has its own picture, in both spaces") {
    for (const Scene& scene : {side_on, Scene{Space::three_d, Camera::orbiting({0, 0, 0}, 1, 0, 5)}}) {
        std::vector<Picture> seen;
        for (std::size_t mood = 0; mood < mood_names.size(); ++mood) {
            const Picture picture =
                picture_of({.sky = std::make_shared<const Sky>(sky_of(static_cast<Mood>(mood)))}, scene);
            CHECK(std::ranges::count(seen, picture) == 0);
            seen.push_back(picture);
        }
        CHECK(picture_of({}, scene) == seen.front());
    }
}

TEST_CASE_FIXTURE(Studio, "an outline lies round a solid, and hides none of it") {
    for (const Scene& scene : {Scene{Space::two_d, Camera::side_on({0, 0}, 4)},
                               Scene{Space::three_d, Camera::orbiting({0, 0, 0}, 0.5F, -0.5F, 3)}}) {
        DrawList list{.solids = {{Box{}, {}, red_glow}}};
        const Picture bare = picture_of(list, scene);
        list.solids.front().material.outlined = true;
        const Picture outlined = picture_of(list, scene);
        CHECK_FALSE(outlined == bare);
        CHECK(count_red(outlined) == count_red(bare));
    }
}

TEST_CASE_FIXTURE(Studio, "two pieces of terrain that are joined show no turf between them") {
    const Material ground{Color::hex(0xc04040), Pattern::terrain};
    DrawList list{.solids = {{Box{{4, 2, 1}}, {{0, 1, 0}}, ground}, {Box{{4, 2, 1}}, {{0, -1, 0}}, ground}}};
    const vec3 below_seam{0.3F, -0.1F, 0};
    CHECK(green_at(picture_of(list, side_on), side_on, below_seam) > 120);
    list.solids[0].joins = {Joins::below, {0, 1}};
    list.solids[1].joins = {Joins::above, {0, -1}};
    CHECK(green_at(picture_of(list, side_on), side_on, below_seam) < 80);
}

TEST_CASE_FIXTURE(Studio,
                  "a part of the window and a canvas get the same picture, and the rest is untouched") {
    const PixelRect part{{30, 10}, {200, 120}};
    const DrawList list{.solids = {{Box{}, {{1, 0, 1}}, {}}}};
    Canvas canvas;
    for (const Quality quality : {Quality::fast, Quality::fine}) {
        renderer.set_quality(quality);
        renderer.clear(Color::hex(red), window.viewport());
        renderer.draw(list, from_above, window.viewport(part));
        renderer.draw(list, from_above, canvas.viewport(part.size));

        CHECK(count_red(picture_of(window.viewport())) == 320 * 200 - 200 * 120);
        const ivec2 box{from_above.camera.pixel_of({1, 0.5F, 1}, {.size = part.size}).value_or(vec2{0})};
        const Picture offscreen = picture_of(canvas.viewport(part.size));
        CHECK(picture_of(window.viewport(part)).at(box.x, box.y) == offscreen.at(box.x, box.y));
        CHECK(offscreen.at(box.x, box.y) != offscreen.at(box.x, part.size.y - box.y));
    }
}

TEST_CASE_FIXTURE(Studio, "the nearer of two labels is in front, whichever comes first") {
    const Label nearer{"MMM", {0, 2, 0}, 2, Color::hex(red)};
    const Label further{"WWW", {0, 0, 0}, 2, Color::hex(0xffffff)};
    const Picture nearer_last = picture_of({.labels = {further, nearer}}, from_above);
    const Picture nearer_first = picture_of({.labels = {nearer, further}}, from_above);
    CHECK(count_red(nearer_last) > 100);
    CHECK(count_red(nearer_first) == count_red(nearer_last));
}

TEST_CASE_FIXTURE(Studio,
                  "a label that the camera is about to pass is gone, but one as large further off is not") {
    const Picture empty = picture_of({}, from_above);
    CHECK(picture_of({.labels = {{"Near", {0, 8, 0}, 0.3F}}}, from_above) == empty);
    CHECK(picture_of({.labels = {{"Far", {0, 0, 0}, 1.5F}}}, from_above) != empty);
}

TEST_CASE_FIXTURE(Studio, "the low setting shows four lights at night, even after a day that showed one") {
    renderer.set_quality(Quality::fast);
    DrawList list{.solids = {{Box{{20, 1, 20}}, {{0, -0.5F, 0}}, {Color::hex(0x808080)}}}};
    picture_of(list, from_above);
    list.sky = std::make_shared<const Sky>(sky_of(Mood::night));
    const Picture dark = picture_of(list, from_above);
    for (const float x : {-6.0F, -2.0F, 2.0F, 6.0F}) {
        list.lights.push_back({.at = {x, 0.5F, 0}, .range = 1.9F});
    }
    const Picture lit = picture_of(list, from_above);
    for (const Light& light : list.lights) {
        const vec3 below = horizontal(light.at);
        CHECK(green_at(lit, from_above, below) > green_at(dark, from_above, below) + 20);
    }
}

TEST_CASE_FIXTURE(Studio, "text is measured by character and by line") {
    const vec2 word = renderer.measure("eee", 20);
    CHECK(renderer.measure("éèê", 20).x == near(word.x, 1));
    CHECK(renderer.measure("e\neee\n", 20) == vec2{word.x, 40});
}

TEST_CASE_FIXTURE(Studio, "text comes back after the glyph atlas has overflowed") {
    const auto picture_of_text = [&](const std::string& text, float height) {
        renderer.clear(Color::hex(0), window.viewport());
        renderer.draw(Overlay{Caption{text, {10, 10}, height, Color::hex(red)}}, window.viewport());
        return picture_of(window.viewport());
    };
    const Picture before = picture_of_text("Fulcrum \xff\xc3", 60);
    CHECK(count_red(before) > 1000);
    for (const float height : {48.0F, 64.0F, 80.0F, 96.0F}) {
        picture_of_text("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789", height);
    }
    CHECK(count_red(picture_of_text("Fulcrum \xff\xc3", 60)) == near(count_red(before), 20));
}

}  // namespace fulcrum::test
