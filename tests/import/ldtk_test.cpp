#include "bureau.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>

namespace fulcrum::test {
namespace {

const std::string ldtk_room =
    R"({"identifier": "Hall", "pxWid": 64, "pxHei": 48, "__bgColor": "#203040", "layerInstances": [
 {"__identifier": "Things", "__type": "Entities", "layerDefUid": 1, "__gridSize": 16,
  "__pxTotalOffsetX": 8, "entityInstances": [
  {"__identifier": "Player", "defUid": 5, "iid": "p", "px": [16, 32], "__pivot": [0.5, 1], "width": 8, "height": 16},
  {"__identifier": "Thing", "__tags": ["pushable"], "defUid": 5, "iid": "c", "px": [48, 0], "__pivot": [1, 0],
   "width": 16, "height": 8, "__tile": {"tilesetUid": 9, "x": 16, "y": 0, "w": 32, "h": 16},
   "fieldInstances": [{"__identifier": "mass", "__type": "Float", "__value": 4},
                      {"__identifier": "loot", "__type": "String", "__value": "key"}]},
  {"__identifier": "Lift", "defUid": 5, "iid": "l", "px": [0, 0], "__pivot": [0, 0], "width": 16, "height": 16,
   "fieldInstances": [{"__identifier": "stops", "__type": "Array<Point>", "__value": [{"cx": 2, "cy": -1}]}]}]},
 {"__identifier": "Grid", "__type": "IntGrid", "layerDefUid": 2, "__gridSize": 16, "__cWid": 4, "__cHei": 3,
  "__tilesetDefUid": 9,
  "intGridCsv": [0,0,0,0, 0,0,0,3, 1,1,1,2],
  "autoLayerTiles": [{"px": [0, 32], "src": [0, 0], "f": 0, "t": 0}, {"px": [0, 32], "src": [32, 0], "f": 3, "t": 2},
                     {"px": [16, 32], "src": [0, 0], "f": 1, "t": 0},
                     {"px": [34, 32], "src": [48, 0], "f": 0, "t": 3, "a": 0.5}]}]})";

std::string ldtk_project(const std::string& levels) {
    return R"({"jsonVersion": "1.5.3", "customCommands": [{"command": "touch ran", "when": "AfterLoad"}], "defs": {
 "layers": [{"uid": 1}, {"uid": 2, "identifier": "Grid", "intGridValuesGroups": [{"uid": 1, "identifier": "walls"}],
   "intGridValues": [{"value": 2, "identifier": "lava"},
                     {"value": 1, "identifier": "moss", "color": "#00aa00", "groupUid": 1},
                     {"value": 3, "identifier": "fog"}]}],
 "entities": [{"uid": 5, "tileRenderMode": "FitInside"}],
 "tilesets": [{"uid": 9, "identifier": "Set", "relPath": "tiles.png", "tileGridSize": 16}]},
 "levels": [)" +
           levels + "]}";
}

const std::string ldtk_apart =
    R"({"identifier": "../Cellar", "layerInstances": null, "externalRelPath": "w/1.ldtkl"})";

}  // namespace

TEST_CASE("an LDtk level has its IntGrid, its stacked tiles and its entities") {
    Bureau bureau;
    bureau.take(ldtk_project(ldtk_room), {}, "w.ldtk");
    CHECK(bureau.level.name == "Hall");
    CHECK(bureau.fields("solid").words("rows") == std::vector<std::string>{".", ".", "###"});
    CHECK(bureau.written("hazard_3_2", "at") == "[3.5, -2.5]");
    CHECK(bureau.fields("Grid").words("rows").back() == "1 1h");
    CHECK(bureau.fields("Grid-2").words("rows").back() == "3hv");
    CHECK(bureau.written("Grid-3", "at") == "[0.125, 0]");
    CHECK(bureau.written("Grid-3", "opacity") == "0.5");
    CHECK(bureau.fields("hero").vector("at") == near({1.5F, -2, 0}, 0.002));
    CHECK(bureau.written("Thing_c", "at") == "[3, -0.25]");
    CHECK(bureau.written("Thing_c", "mass") == "4");
    CHECK(bureau.written("Thing_c_look", "width") == "32");
    CHECK(bureau.written("Lift_l", "path") == "[[0, 0], [2, 1]]");
    for (const char* line :
         {"the entity property `loot`", "custom commands, which are never run", "`Grid#3` fog"}) {
        CHECK(mentions(bureau.out, line));
    }
}

TEST_CASE("a bare IntGrid is drawn as our own ground, in its colour") {
    Bureau bureau;
    bureau.take(ldtk_project(replaced(ldtk_room, "autoLayerTiles", "unused")), {}, "w.ldtk");
    CHECK(bureau.fields("solid").flag("visible"));
    CHECK(bureau.written("solid", "color") == "\"#00aa00\"");
}

TEST_CASE("LDtk levels in separate files make a project, or one is chosen") {
    Bureau bureau;
    const std::string project = ldtk_project(ldtk_room + "," + ldtk_apart);
    const std::filesystem::path map = bureau.write("maps/w.ldtk", project);
    CHECK(bureau.fulcrum({"import", map, "-o", bureau.path("game")}) == 2);
    CHECK(mentions(bureau.err, "the level file `w/1.ldtkl` is missing"));
    CHECK(!std::filesystem::exists(bureau.path("game")));

    bureau.write("maps/w/1.ldtkl",
                 replaced(ldtk_room, "\"Hall\"", "\"Cellar\", \"bgRelPath\": \"tiles.png\""));
    for (int time = 0; time < 2; ++time) {
        REQUIRE(bureau.fulcrum({"import", map, "-o", bureau.path("game")}) == 0);
        CHECK(bureau.err.empty());
        CHECK(load_project(bureau.path("game"), bureau.kinds).levels ==
              std::vector<std::string>{"Hall.yaml", "___Cellar.yaml"});
    }
    CHECK(load_level(bureau.path("game/___Cellar.yaml"), bureau.kinds).find("background") != nullptr);

    bureau.take(project, {"--level", "../Cellar"}, "w.ldtk");
    CHECK(bureau.level.name == "Cellar");
    CHECK(mentions(bureau.out, "level `Hall`: import to a folder"));
    CHECK(bureau.run(project, {"--level", "Hell"}, "w.ldtk") == 2);
    CHECK(mentions(bureau.err, "did you mean `Hall`?"));
}

TEST_CASE("a damaged LDtk project is refused") {
    Bureau bureau;
    const auto refusal = [&](const std::string& from, const std::string& to) {
        return bureau.refusal(ldtk_project(replaced(ldtk_room, from, to)), "w.ldtk");
    };
    CHECK(mentions(refusal("1,1,1,2", "1,1,1"),
                   "w.ldtk:20:3: error: layer `Grid` is damaged: it has 11 cells"));
    CHECK(mentions(refusal("\"__tilesetDefUid\": 9", "\"__tilesetDefUid\": 8"), "the tileset 8 is missing"));
    CHECK(mentions(refusal("\"__cWid\": 4", "\"__cWid\": 9999999"), "past the limit"));
    CHECK(mentions(bureau.refusal(ldtk_room, "1.ldtkl"), "import the project's .ldtk file"));
}

}  // namespace fulcrum::test
