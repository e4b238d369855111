#include <fulcrum/export/contents.hpp>
#include <fulcrum/look/playfield.hpp>
#include <fulcrum/view/play_drawing.hpp>

#include <art/atelier.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

const std::string sheet_sprite = "kind: sprite, image: sheet.png, frame_width: 16, frame_height: 16, ";
const std::string long_floor = "  ground: {kind: tilemap, at: [-10, 0, Z], tile_size: 10, rows: ['####']}\n";

}  // namespace

TEST_CASE_FIXTURE(Atelier, "a sprite's size follows its fit") {
    const auto size_with = [this](const std::string& fields) {
        start("  it: {kind: sprite, image: sheet.png, " + fields + "}");
        return bounds(sprite()).size();
    };
    CHECK(size_with("size: [3, 3]") == near(vec3{3, 1.5F, 0}, 1e-5));
    CHECK(size_with("size: [3, 3], rotation: 90") == near(vec3{1.5F, 3, 0}, 1e-5));
    CHECK(size_with("size: [3, 3], fit: stretch") == near(vec3{3, 3, 0}, 1e-5));
    CHECK(size_with("fit: natural, pixels_per_metre: 8, left: 8, height: 4") == near(vec3{7, 0.5F, 0}, 1e-5));
    CHECK(size_with("size: [10, 3], fit: tile") == near(vec3{10, 3, 0}, 1e-5));
    CHECK(sprite().batch->style.repeats == vec2{2.5F, 1.5F});
}

TEST_CASE_FIXTURE(Atelier, "a frame is cut with the margin and the spacing, and flips mirror it") {
    const std::string cut =
        "  it: {kind: sprite, image: sheet.png, left: 3, margin: 1, spacing: 2, frame_width: 10, "
        "frame_height: 10, frame: 6";
    // Five fit across, so it is the second of the second row.
    start(cut + "}");
    CHECK(pixel_at({-0.49F, 0.49F}) == glm::ivec2{3 + 1 + 12, 1 + 12});
    start(cut + ", flip_x: true, flip_y: true}");
    CHECK(pixel_at({-0.49F, 0.49F}) == glm::ivec2{3 + 1 + 12 + 9, 1 + 12 + 9});
}

TEST_CASE_FIXTURE(Atelier, "an animation keeps its rate or its durations, and loops or stays") {
    const std::string both = "  it: {" + sheet_sprite +
                             "animations: {spin: {frames: 1-3 6-5, rate: 10}, "
                             "once: {frames: 4 7, durations: 0.5 0.1, loop: false}, still: {frames: 2}}";
    start(both + "}");
    for (int step = 0; step < 120; ++step) {
        REQUIRE(frame() == std::array{1, 2, 3, 6, 5}.at(step / 6 % 5));
        play(1);
    }
    start(both + ", animation: once}");
    play(29);
    CHECK(frame() == 4);
    play(1);
    CHECK(frame() == 7);
    play(100);
    CHECK(frame() == 7);
    start(both + ", animation: still}");
    CHECK(frame() == 2);
}

TEST_CASE_FIXTURE(Atelier, "wires play a sprite, rest it and hide it") {
    const std::string wired = long_floor +
                              "  hero: {kind: player}\n  coin: {kind: coin, at: [2, 1, Z]}\n  it: {" +
                              sheet_sprite + "animations: {a: {frames: 0-3, rate: 1}, b: {frames: 7}}, ";
    for (const Space space : art_spaces) {
        start(wired + "play: coin.taken}", space);
        play(90);
        CHECK(frame() == 0);
        play(100, {.move = {1, 0}});
        CHECK(frame() == 1);

        start(wired + "play: coin.taken, rest_animation: b}", space);
        CHECK(frame() == 7);
        play(40, {.move = {1, 0}});
        CHECK(frame() == 0);

        start(wired + "visible: coin.taken}", space);
        CHECK(drawn().sprites.empty());
        play(40, {.move = {1, 0}});
        CHECK(drawn().sprites.size() == 1);
    }
}

TEST_CASE_FIXTURE(Atelier, "a character's sprite takes its place, shows what it does, and turns with it") {
    const std::string hero_and_sheet = long_floor + "  hero: {kind: player}\n  it: {" + sheet_sprite;
    for (const Space space : art_spaces) {
        const Simulation& sim =
            start(hero_and_sheet +
                      "parent: hero, at: [0.2, 1, Z], replace_parent: true, animations: {run: {frames: 1}, "
                      "idle: {frames: 0}, jump: {frames: 2}, fall: {frames: 3}, crouch: {frames: 4}}}",
                  space);
        CHECK(frame() == 0);
        CHECK(drawn("hero").skins.empty());
        const auto own_x = [this] { return (sprite().pose.rotation * x_axis).x * sprite().scale.x; };
        for (const float way : {1.0F, -1.0F}) {
            play(40, {.move = {way, 0}});
            CHECK(frame() == 1);
            CHECK(own_x() == near(way, 1e-2));
            CHECK(sprite().pose.position ==
                  near(sim.pose(sim.find("hero")).position + vec3{0.2F * way, 1, 0}, 1e-2));
        }
        play(5, {.jump = true});
        CHECK(frame() == 2);
        play(25, {.jump = true});
        CHECK(frame() == 3);
        play(60, {.crouch = true});
        CHECK(frame() == 4);

        DrawList own_view;
        sim.draw(own_view, 1, sim.find("hero"));
        CHECK(own_view.sprites.empty());
    }
}

TEST_CASE_FIXTURE(Atelier, "a sprite goes with its coin or its walker, after any animation for that") {
    const std::string worn = sheet_sprite + "parent: prey, replace_parent: true, animations: {a: {frames: 0}";
    start(long_floor + "  hero: {kind: player}\n  prey: {kind: coin, at: [0, 1]}\n  it: {" + worn + "}}");
    CHECK(drawn().sprites.size() == 1);
    play(1);
    CHECK(drawn().sprites.empty());

    const Simulation& sim =
        start(long_floor + "  hero: {kind: player, at: [0, 2]}\n  prey: {kind: walker, speed: 0}\n" +
              "  it: {" + worn + ", stomped: {frames: 5, rate: 2}}}");
    for (int step = 0; step < 60 && !sim.is_on(sim.signal("prey.stomped")); ++step) {
        play(1);
    }
    play(25);
    CHECK(frame() == 5);
    CHECK(sprite().pose.position == near(vec3{0}, 0.05));
    play(10);
    CHECK(drawn().sprites.empty());
}

TEST_CASE_FIXTURE(Atelier, "art changes neither motion, nor the fall limit, nor the order of logic") {
    const std::string plain = "  hero: {kind: player}\n  box: {kind: crate, at: [1, 1, Z]}\n"
                              "  ground: {kind: tilemap, at: [-1, 0, Z], rows: ['###']}\n"
                              "  m: {kind: not, input: n.on}\n  n: {kind: not, input: m.on}\n";
    const std::string dressed = plain + "  a: {" + sheet_sprite +
                                "parent: box, play: n.on, replace_parent: true}\n" +
                                "  deep: {kind: tile_layer, at: [0, -90, Z]}\n";
    for (const Space space : art_spaces) {
        const auto hashes = [&](const std::string& entities) {
            const Simulation& sim = start(entities, space);
            std::vector<std::uint64_t> all;
            for (int step = 0; step < 200; ++step) {
                play(1, {.move = {1, 0}});
                all.push_back(sim.hash());
            }
            CHECK(sim.value(sim.signal("hero.deaths")) >= 1);
            return all;
        };
        CHECK(hashes(plain) == hashes(dressed));
    }
}

TEST_CASE_FIXTURE(Atelier, "an image that cannot be used is a warning, a chequer and a label") {
    write_file(folder.path() / "text.png", "not a picture");
    write_file(folder.path() / "cut.png", read_file(folder.path() / "ground.png").substr(0, 80));
    paint("huge.png", 8193, 1);
    for (const auto& [file, cause] :
         {std::pair{"shet.png", "there is no file `shet.png`; did you mean `sheet.png`?"},
          {"text.png", "`text.png` cannot be used: it is not a PNG"},
          {"cut.png", "`cut.png` cannot be used: it is damaged"},
          {"huge.png", "8193 by 1 pixels, and a side may have at most 8192"}}) {
        for (const std::string& fields :
             {fmt::format("kind: sprite, image: {}", file), fmt::format("kind: tilemap, tileset: {}", file),
              fmt::format("kind: tile_layer, rows: ['1'], tilesets: {{a: {{image: {}}}}}", file)}) {
            const std::string said = complaints(fields);
            CAPTURE(said);
            CHECK(says(said, "level.yaml:4:"));
            CHECK(says(said, "warning: `it`: "));
            CHECK(says(said, cause));
            start("  it: {" + fields + "}");
            CHECK(sprite().batch->faces.front().steps.front().picture == Cutout::placeholder().picture);
            CHECK(says(drawn().labels.at(0).text, cause));
        }
    }
}

TEST_CASE_FIXTURE(Atelier, "a model that cannot be used is a placeholder and a label, and the level plays") {
    write_file(folder.path() / "bad.glb", "glTF");
    for (const std::string file : {"gone.glb", "bad.glb"}) {
        for (const Space space : art_spaces) {
            start(fmt::format("  it: {{kind: model, model: {0}, clip: Wave}}\n"
                              "  hero: {{kind: player, model: {0}, clips: {{run: {{clip: Trot}}}}}}",
                              file),
                  space);
            play(2);
            CHECK(sprite().batch->faces.front().steps.front().picture == Cutout::placeholder().picture);
            CHECK(says(drawn().labels.at(0).text, "`it`: `" + file));
            CHECK(drawn("hero").skins.size() == 1);
            CHECK(says(drawn("hero").labels.at(0).text, "`hero`: `" + file));
        }
    }
}

TEST_CASE_FIXTURE(Atelier, "a sprite's mistakes are named") {
    for (const auto& [fields, words] : {
             std::pair{"frame: 8", "warning: `it`: `frame` is frame 8, but the last in `sheet.png` is 7"},
             {"left: 60", "no picture of 16 by 16 pixels fits in the 4 by 32"},
             {"top: 20, height: 20", "the region reaches outside `sheet.png`, which is 64 by 32"},
             {"animations: {a: {frames: one}}", "error: `it`: in `animations`, at `a`: `frames` must be"},
             {"animations: {a: {frames: 0-4000000000}}", "`frames` must be up to 4096"},
             {"animations: {a: {frames: 0 1, durations: 1}}", "2 frames but 1 durations"},
             {"animations: {a: {durations: nan}}", "`durations` must be seconds"},
             {"animations: {walk: {}}, animation: wakl", "has no `wakl`; did you mean `walk`?"},
         }) {
        const std::string said = complaints(sheet_sprite + fields);
        CAPTURE(said);
        CHECK(says(said, words));
    }
    CHECK(says(complaints("kind: tile_layer, tilesets: {a: {image: ../out.png}}"), "error: "));
}

TEST_CASE_FIXTURE(Atelier,
                  "in 2D play characters are in front of scenery, and what is not visible is not drawn") {
    const Simulation& sim = start("  hero: {kind: player}\n  slug: {kind: walker, at: [5, 0]}\n"
                                  "  wall: {kind: tilemap, depth: 30, visible: false}\n"
                                  "  it: {kind: sprite, parent: hero}\n  tree: {kind: sprite}");
    DrawList list;
    draw_play(list, sim, Effects{}, 1, {});
    REQUIRE(list.solids.size() == drawn("slug").solids.size());
    for (const Solid& solid : list.solids) {
        CHECK(bounds(solid.shape, solid.pose).low.z > playfield::pictures);
    }
    const Aabb hero = bounds(list.skins.at(0));
    CHECK(flat_depth(list.sprites.at(0)) < hero.low.z);
    CHECK(flat_depth(list.sprites.at(1)) > hero.high.z);
}

TEST_CASE_FIXTURE(Atelier, "an export carries every image, and refuses to go without one") {
    paint("tiles.png", 16, 16);
    paint("unused.png", 16, 16);
    write("  a: {kind: sprite, image: sheet.png}\n  b: {kind: tilemap, tileset: ground.png}\n"
          "  c: {kind: tile_layer, tilesets: {a: {image: tiles.png}}}");
    write_file(folder.path() / "project.yaml", "fulcrum: 1\ntitle: Art\nlevels: [level.yaml]\n");
    const Project project = load_project(folder.path() / "project.yaml", kinds);
    std::string names;
    for (const auto& [place, original] : contents_of(project, kinds)) {
        names += place.string() + " ";
    }
    CHECK(names == "ground.png level.yaml project.yaml sheet.png tiles.png ");
    std::filesystem::remove(folder.path() / "tiles.png");
    CHECK_THROWS_AS(contents_of(project, kinds), FileError);
}
