#include "bureau.hpp"

namespace fulcrum::test {
namespace {

const std::string crate_object = "<object id='1' type='crate' x='64' y='32' width='16' height='16'/>";
const std::string coin_object = "<object id='2' type='coin' gid='4' x='96' y='32' width='16' height='16'/>";

std::string map_with(const std::string& objects) {
    return tmx(ground_layer() + object_layer("Things", objects));
}

void delete_entity(Level& level, const std::string& name) {
    std::erase_if(level.entities, [&](const auto& entity) { return entity->name == name; });
}

}  // namespace

TEST_CASE("importing an unchanged map changes no byte") {
    Bureau bureau;
    bureau.take(map_with(crate_object + coin_object));
    const std::string text = "# A note\n" + read_file(bureau.level_file);
    write_file(bureau.level_file, text);
    bureau.take(map_with(crate_object + coin_object));
    CHECK(read_file(bureau.level_file) == text);
    CHECK(!mentions(bureau.out, "Replaced"));
    CHECK(!mentions(bureau.out, "Kept"));
    CHECK(!mentions(bureau.out, "new file"));
}

TEST_CASE("importing again takes the map's changes and keeps those made in Fulcrum") {
    Bureau bureau;
    bureau.take(map_with(crate_object + coin_object));
    bureau.edit("crate_1", "mass", 50);
    bureau.edit("hero", "jump_height", 2);
    bureau.edit([](Level& level) {
        level.put({"coin_3", "lamp"});
        delete_entity(level, "camera");
    });
    bureau.take(map_with(replaced(crate_object, "64", "80") + replaced(coin_object, "id='2'", "id='3'")));
    CHECK(bureau.written("crate_1", "at") == "[5.5, -2.5]");
    CHECK(bureau.written("crate_1", "mass") == "50");
    CHECK(bureau.written("hero", "jump_height") == "2");
    CHECK(bureau.names_of_kind("lamp") == std::vector<std::string>{"coin_3"});
    CHECK(bureau.names_of_kind("coin") == std::vector<std::string>{"coin_3-2"});
    CHECK(bureau.names_of_kind("sprite") == std::vector<std::string>{"coin_3-2_look"});
    CHECK(bureau.names_of_kind("camera").empty());
    for (const char* line :
         {"`crate_1`: at", "`crate_1`: mass", "`coin_2` is removed", "`coin_3`, which was added"}) {
        CHECK(mentions(bureau.out, line));
    }
}

TEST_CASE("a field that both have changed stays, and is reported until the map is preferred") {
    Bureau bureau;
    bureau.take(map_with(crate_object));
    bureau.edit("crate_1", "at", Value::List{1, 1});
    const std::string moved = map_with(replaced(crate_object, "64", "80"));
    for (int time = 0; time < 2; ++time) {
        bureau.take(moved);
        CHECK(bureau.written("crate_1", "at") == "[1, 1]");
        CHECK(mentions(bureau.out, "`crate_1`: at, which the map has changed too"));
    }
    bureau.take(moved, {"--prefer-map"});
    CHECK(bureau.written("crate_1", "at") == "[5.5, -2.5]");
}

TEST_CASE("rows that were painted in Fulcrum keep their place") {
    Bureau bureau;
    bureau.take(map_with(""));
    bureau.edit("solid", "rows", Value::List{".", ".", "#", "########"});
    bureau.take(replaced(map_with(""), "name=\"Ground\"", "name=\"Ground\" offsetx=\"16\""));
    CHECK(bureau.written("Ground", "at") == "[1, 0]");
    CHECK(bureau.written("solid", "at") == "[0, 0]");
    CHECK(mentions(bureau.out, "`solid`: at, which the map has changed too"));
}

TEST_CASE("what has gone from the map stays, with its look, while something is wired to it") {
    Bureau bureau;
    bureau.take(map_with(coin_object));
    bureau.edit([](Level& level) { level.put({"glow", "lamp", {{"input", "coin_2.taken"}}}); });
    bureau.take(map_with(""));
    CHECK(bureau.level.find("coin_2_look") != nullptr);
    bureau.edit([](Level& level) { delete_entity(level, "glow"); });
    bureau.take(map_with(""));
    CHECK(bureau.names_of_kind("coin").empty());
    CHECK(bureau.names_of_kind("sprite").empty());
}

TEST_CASE("a level that was not imported is left alone, or added to") {
    Bureau bureau;
    const std::string own = "fulcrum: 1\nentities:\n  solid: {kind: crate}  # Mine\n  me: {kind: player}\n";
    bureau.write("out/level.yaml", own);
    CHECK(bureau.run(map_with("")) == 2);
    CHECK(mentions(bureau.err, "this level was not imported"));
    CHECK(read_file(bureau.level_file) == own);

    bureau.take(map_with(""), {"--add"});
    CHECK(mentions(read_file(bureau.level_file), "solid: {kind: crate}  # Mine\n"));
    CHECK(bureau.names_of_kind("player") == std::vector<std::string>{"me"});
    CHECK(bureau.names_of_kind("tilemap").size() == 1);
}

TEST_CASE("an image is copied in, but never over another file or through a link") {
    Bureau bureau;
    bureau.write("out/assets/cave/tiles.png", "mine");
    const std::filesystem::path outside = bureau.scratch.path() / "outside.png";
    std::filesystem::create_symlink(outside, bureau.path("out/assets/cave/tiles-2.png"));
    bureau.take(map_with(""));
    CHECK(read_file(bureau.path("out/assets/cave/tiles.png")) == "mine");
    CHECK(!std::filesystem::exists(outside));
    CHECK(read_file(bureau.path("out/assets/cave/tiles-3.png")) == read_file(bureau.path("maps/tiles.png")));
}

TEST_CASE("a file that is no image is not copied, and one in the project is used where it is") {
    Bureau bureau;
    bureau.write("diary.png", "private");
    bureau.take(replaced(map_with(""), "tiles.png", "../diary.png"));
    CHECK(mentions(bureau.err, "the image `../diary.png` cannot be used"));
    CHECK(!std::filesystem::exists(bureau.path("out/assets")));

    bureau.level_file = bureau.path("level.yaml");
    bureau.take(map_with(""));
    CHECK(mentions(bureau.written("Ground", "tilesets"), "image: maps/tiles.png"));
}

}  // namespace fulcrum::test
