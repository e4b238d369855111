#include <fulcrum/look/sky.hpp>
#include <fulcrum/look/sprite.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/screenshot.hpp>
#include <fulcrum/view/window.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/picture.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

constexpr ivec2 sprite_view{160, 100};

/// From 0xRRGGBBAA, row by row.
Cutout cutout_of(int width, const std::vector<std::uint32_t>& colors) {
    fulcrum::Picture picture{width, static_cast<int>(colors.size()) / width};
    for (const std::uint32_t color : colors) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) {
            picture.pixels.push_back(static_cast<std::uint8_t>(color >> shift));
        }
    }
    return Cutout::whole(std::make_shared<const fulcrum::Picture>(std::move(picture)));
}

PosedSprites square_of(const Cutout& cutout, float side, SpriteStyle style = {}, vec3 at = vec3{0}) {
    SpriteBatch batch{.style = style, .faces = {{{cutout}}}};
    batch.add({vec2{-side / 2}, vec2{side / 2}});
    return {std::make_shared<const SpriteBatch>(std::move(batch)), {at}};
}

/// So many tiles a side, each a metre, that take the faces in turn.
PosedSprites field_of_tiles(std::vector<SpriteFace> faces, int side, SpriteStyle style = {}) {
    SpriteBatch batch{.style = style, .faces = std::move(faces)};
    for (int tile = 0; tile < side * side; ++tile) {
        const vec2 low{ivec2{tile % side, -tile / side} + ivec2{-side / 2, side / 2}};
        batch.add({low, low + 1.0F, static_cast<std::uint32_t>(tile % batch.faces.size())});
    }
    return {std::make_shared<const SpriteBatch>(std::move(batch))};
}

struct SpriteStudio {
    /// On black. With the usual camera a metre is ten pixels.
    Picture picture_of(DrawList list, const Scene& scene = {Space::two_d, Camera::side_on({0, 0}, 10)}) {
        Sky sky = sky_of(Mood::day);
        sky.plain = Color::hex(0);
        sky.fog_distance = 1e6F;
        list.sky = std::make_shared<const Sky>(sky);
        renderer.draw(list, scene, window.viewport());
        save_png(window.viewport(), folder.path() / "picture.png");
        return Picture::load(folder.path() / "picture.png");
    }

    ScratchFolder folder;
    Window window{{.size = sprite_view}};
    Renderer renderer;

    const Cutout red = cutout_of(1, {0xff0000ff});
    const Cutout green = cutout_of(1, {0x00ff00ff});
    const Cutout four = cutout_of(2, {0xff0000ff, 0x00ff00ff, 0x0000ffff, 0xffffffff});
};

}  // namespace

TEST_CASE_FIXTURE(SpriteStudio, "pixel art is exact at a whole scale, and only slides as the camera moves") {
    const Picture whole = picture_of({.sprites = {square_of(four, 2, {}, {0.03F, 0.02F, 0})}});
    for (const std::uint32_t color : {0xff0000U, 0x00ff00U, 0x0000ffU, 0xffffffU}) {
        CHECK(std::ranges::count(whole.pixels, color) == 100);
    }
    CHECK(whole.at(75, 45) == 0xff0000);
    CHECK(whole.at(75, 55) == 0x0000ff);

    const auto lit_pixels = [&](vec2 centre) {
        Picture picture = picture_of({.sprites = {square_of(Cutout::placeholder(), 3)}},
                                     {Space::two_d, Camera::side_on(centre, 7.3F)});
        std::erase(picture.pixels, 0U);
        return picture.pixels;
    };
    const std::vector<std::uint32_t> first = lit_pixels({0, 0});
    for (const float moved : {0.013F, 0.031F, 0.05F, 0.777F}) {
        CHECK(lit_pixels({moved, -moved / 2}) == first);
    }
}

TEST_CASE_FIXTURE(SpriteStudio, "tiles have no seams, and their neighbours in the sheet never show") {
    // In the sheet and in the atlas, the green tile has red beside it.
    std::vector<std::uint32_t> colors(std::size_t{48} * 48, 0xff0000ff);
    for (std::ptrdiff_t row = 16; row < 32; ++row) {
        std::fill_n(colors.begin() + row * 48 + 16, 16, 0x00ff00ff);
    }
    const Cutout sheet = cutout_of(48, colors);
    picture_of({.sprites = {square_of(sheet.part({0, 0}, {16, 16}), 1)}});
    for (const bool pixel_art : {true, false}) {
        PosedSprites tiles =
            field_of_tiles({{{sheet.part({16, 16}, {16, 16})}}}, 160, {.pixel_art = pixel_art});
        for (const float height : {0.7F, 6.25F, 9.1F, 33.3F, 77.0F}) {
            tiles.pose.rotation = glm::angleAxis(height > 30 && height < 40 ? 0.3F : 0.0F, z_axis);
            const Picture picture =
                picture_of({.sprites = {tiles}}, {Space::two_d, Camera::side_on({0.37F, 0.11F}, height)});
            CHECK(std::ranges::count(picture.pixels, 0x00ff00U) == sprite_view.x * sprite_view.y);
        }
    }
}

TEST_CASE_FIXTURE(SpriteStudio,
                  "smoothing gives no fringe from transparent pixels, and averages what is small") {
    const Cutout edge = cutout_of(2, {0x00ff00ff, 0xff000000});
    const Picture soft = picture_of({.sprites = {square_of(edge, 8, {.pixel_art = false})}});
    CHECK(soft.count_colors() > 20);
    CHECK(std::ranges::max(soft.pixels) == 0x00ff00);

    std::vector<std::uint32_t> stripes(std::size_t{256} * 256);
    for (std::size_t pixel = 0; pixel < stripes.size(); ++pixel) {
        stripes[pixel] = pixel % 4 == 0 ? 0x0000ffff : 0x000000ff;
    }
    const Picture far =
        picture_of({.sprites = {square_of(cutout_of(256, stripes), 2.3F, {.pixel_art = false})}});
    for (int x = 72; x < 88; ++x) {
        CHECK(far.at(x, 50) == near(255 / 4.0, 2));
    }
}

TEST_CASE_FIXTURE(SpriteStudio,
                  "draw calls do not grow with tiles or images, and what is out of sight is culled") {
    const std::vector<SpriteFace> faces{{{red}}, {{green}}, {{four}}};
    picture_of({.sprites = {field_of_tiles(faces, 2)}});
    const RenderCounts few = renderer.counts();
    picture_of({.sprites = {field_of_tiles(faces, 300), square_of(Cutout::placeholder(), 1)}});
    CHECK(renderer.counts().draw_calls == few.draw_calls);
    // The view touches 18 by 12 tiles, and a row of it two chunks of 32 at most.
    CHECK(renderer.counts().solids <= 12 * 64 + 1);
}

TEST_CASE_FIXTURE(SpriteStudio, "order, parallax and endless repeats place a picture in 2D") {
    const Solid blue{Box{{2, 2, 30}}, {}, {Color::hex(0x0000ff), Pattern::glow}};
    const auto middle = [&](std::vector<PosedSprites> sprites, float solid_z) {
        Solid solid = blue;
        solid.pose.position.z = solid_z;
        return picture_of({.solids = {solid}, .sprites = std::move(sprites)}).at(80, 50);
    };
    CHECK(middle({square_of(red, 4, {.order = -1})}, 0) == 0x0000ff);
    CHECK(middle({square_of(red, 4)}, 0) == 0xff0000);
    CHECK(middle({square_of(red, 4)}, 70) == 0x0000ff);
    CHECK(middle({square_of(green, 4, {.order = 2}), square_of(red, 4, {.order = 1})}, 70) == 0x00ff00);
    CHECK(middle({square_of(green, 4), square_of(red, 4)}, 0) == 0xff0000);

    // From 1004 m on, it has slid by 753 m, and so its middle is 251 m, or 125.5 repeats, to the left.
    const Picture slid =
        picture_of({.sprites = {square_of(four, 2, {.parallax = {0.25F, 1}, .endless = {true, false}})}},
                   {Space::two_d, Camera::side_on({1004, 0}, 10)});
    for (int x = 0; x < sprite_view.x; ++x) {
        REQUIRE(slid.at(x, 45) == (x / 10 % 2 == 0 ? 0xff0000U : 0x00ff00U));
    }
    CHECK(slid.at(80, 35) == 0);
}

TEST_CASE_FIXTURE(SpriteStudio,
                  "in 3D pictures hide by distance, cover in order in one plane, and can face the viewer") {
    const Scene aslant{Space::three_d, Camera::orbiting({0, 0, 0}, 0.5F, -0.2F, 8)};
    const Solid wall{Box{{4, 4, 2}}, {{0, 0, -1}}, {Color::hex(0x0000ff), Pattern::glow}};
    const auto count = [&](const DrawList& list, const Scene& scene, std::uint32_t color) {
        return std::ranges::count(picture_of(list, scene).pixels, color);
    };
    const auto alone = count({.sprites = {square_of(red, 2)}}, aslant, 0xff0000);
    CHECK(alone > 300);
    CHECK(count({.solids = {wall}, .sprites = {square_of(red, 2, {.order = 1}), square_of(green, 3)}}, aslant,
                0xff0000) == alone);
    CHECK(count({.sprites = {square_of(red, 2, {.order = 1}), square_of(green, 6, {}, z_axis)}}, aslant,
                0xff0000) == 0);

    const Scene from_the_side{Space::three_d, Camera::orbiting({0, 0, 0}, pi / 2, 0, 8)};
    CHECK(count({.sprites = {square_of(red, 2)}}, from_the_side, 0xff0000) == 0);
    CHECK(count({.sprites = {square_of(red, 2, {.facing = SpriteStyle::Facing::viewer})}}, from_the_side,
                0xff0000) > alone);
}

}  // namespace fulcrum::test
