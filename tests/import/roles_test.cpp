#include "bureau.hpp"

#include <fulcrum/import/roles.hpp>

namespace fulcrum::test {

TEST_CASE("the usual names have their roles") {
    for (const auto& [name, role] :
         std::vector<std::pair<std::string, std::string>>{{"Collisions", "solid"},
                                                          {"Background walls", "scenery"},
                                                          {"Foreground", ""},
                                                          {"One-Way Platforms", "one_way"},
                                                          {"Moving Platforms", "platform"},
                                                          {"Player Death Zones", "hazard"},
                                                          {"mainPlayer", "player"},
                                                          {"SpawnPoint", "player"},
                                                          {"EnemySpawn", "walker"},
                                                          {"StartDialogue", ""},
                                                          {"CoinEntity", "coin"},
                                                          {"Coin.001", "coin"},
                                                          {"Coincidence", ""},
                                                          {"Rock-col", "solid"},
                                                          {"level_end", "goal"}}) {
        const std::string label = name;
        INFO(label);
        CHECK(std::string(importing::role_in_words(name)) == role);
    }
}

TEST_CASE("an imported map can be played to its goal") {
    Bureau bureau;
    bureau.take(tmx(tile_layer("Ground", {"........", "........", ".....211", "11111111"}) +
                    tile_layer("Coins", {"........", "........", "..4.....", "........"}) +
                    object_layer("Things", R"(<object id="1" name="Start" x="8" y="10"><point/></object>
                                              <object id="2" class="Exit" x="112" y="0" width="16" height="32"/>)")));
    CHECK(bureau.err.empty());
    CHECK(bureau.fields("hero").vector("at") == near({0.5F, -3, 0}, 0.002));
    CHECK(bureau.written("coin_2_2", "size") == "[0.5, 0.5]");
    CHECK(bureau.level.find("Coins") == nullptr);
    CHECK(mentions(bureau.out, "16 pixels to a metre"));
    CHECK(mentions(bureau.out, "solid: layer `Ground` (×11)"));

    Simulation sim{bureau.level, bureau.kinds};
    play_for(sim, 1.4F, {.move = {1, 0}});
    CHECK(sim.is_on(sim.signal("coin_2_2.taken")));
    CHECK(sim.is_on(sim.signal("Exit_2.reached")));
}

TEST_CASE("the player jumps three tiles, onto a one-way floor, and climbs a ladder of tiles") {
    Bureau bureau;
    bureau.take(
        tmx(tile_layer("Ground", {"33..4...", "....4...", "....4...", "11111111"}) +
                object_layer("Things", "<object name='Player' x='8' y='48'/>"),
            R"(<tile id="2"><properties><property name="oneWay" type="bool" value="true"/></properties></tile>
                       <tile id="3" type="Ladder"/>)"));
    CHECK(bureau.fields("one_way").words("rows") == std::vector<std::string>{"=="});
    CHECK(bureau.written("ladder_4_0", "size") == "[1, 3]");
    Simulation jumping{bureau.level, bureau.kinds};
    CHECK(play_for(jumping, 1.5F, {.jump = true}).y == near(0, 0.03));

    bureau.edit("hero", "at", Value::List{4.5, -3});
    Simulation climbing{bureau.level, bureau.kinds};
    play_for(climbing, 1.5F, {.move = {0, 1}});
    CHECK(play_for(climbing, 0.5F) == near({4.5F, 0, 0}, 0.03));
}

TEST_CASE("shapes that were drawn by hand leave no lips between tiles") {
    Bureau bureau;
    bureau.take(tmx(tile_layer("a", {"........", "........", ".2333...", "11111111"}), R"(
        <tile id="0"><objectgroup><object x="0.2" y="0.4" width="15.6" height="15.9"/></objectgroup></tile>
        <tile id="1"><objectgroup><object x="0.3" y="15.8">
            <polygon points="0,0 15.5,0 15.9,-15.5"/></object></objectgroup></tile>
        <tile id="2"><objectgroup><object x="0.3" y="0.1" width="15.5" height="6"/></objectgroup></tile>)"));
    CHECK(bureau.fields("solid").words("rows") == std::vector<std::string>{".", ".", "./", "########"});
    CHECK(bureau.names_of_kind("block") == std::vector<std::string>{"solid_2_2"});
    CHECK(vec2{bureau.fields("solid_2_2").vector("size")}.x == 3);
}

TEST_CASE("with no names to go by, the ground is guessed and the player put clear of walls and spikes") {
    Bureau bureau;
    bureau.take(tmx(tile_layer("Tile Layer 1", {"11111111", "11111111", "11111111", "11111111"}) +
                    tile_layer("Tile Layer 2", {"1.......", "1.......", "1.......", "11111111"}) +
                    object_layer("Spikes", "<object x='16' y='40' width='16' height='8'/>")));
    CHECK(mentions(bureau.out, "solid: layer `Tile Layer 2`, as nothing else is solid"));
    CHECK(bureau.fields("hero").vector("at").x > 2.5F);
    Simulation sim{bureau.level, bureau.kinds};
    CHECK(play_for(sim, 1).y == near(-3, 0.03));
    CHECK(sim.value(sim.signal("hero.deaths")) == 0);
}

TEST_CASE("plain shapes in a collision layer are solid, whatever the others there say") {
    Bureau bureau;
    bureau.take(tmx(object_layer("Collision", R"(<object id="1" y="48" width="128" height="16"/>
        <object id="2" width="16" height="4">
            <properties><property name="solid" value="true"/></properties></object>)")));
    CHECK(bureau.names_of_kind("block") == std::vector<std::string>{"solid_2", "solid_1"});
}

TEST_CASE("the scale suits a player that is drawn far larger than a tile") {
    Bureau bureau;
    bureau.take(tmx(ground_layer() +
                    object_layer("a", "<object type='hero' x='16' y='-16' width='24' height='64'/>")));
    CHECK(bureau.written("solid", "tile_size") == "0.45");
    CHECK(bureau.fields("hero").number("height") == near(1.75, 0.06));
}

TEST_CASE("a property that names a line gives a platform its path") {
    Bureau bureau;
    bureau.take(tmx(ground_layer() + object_layer("a", R"(
        <object id="1" type="MovingPlatform" x="0" y="0" width="32" height="16"><properties>
        <property name="route" type="object" value="2"/>
        <property name="speed" type="int" value="90"/></properties></object>
        <object id="2" x="16" y="8"><polyline points="0,0 48,0 48,16"/></object>
        <object id="3" name="Shop" x="0" y="0" width="16" height="16"/>)")));
    CHECK(bureau.written("MovingPlatform_1", "path") == "[[0, 0], [3, 0], [3, -1]]");
    CHECK(bureau.written("MovingPlatform_1", "speed") == "unset");
    CHECK(mentions(bureau.out, "the object property `speed`, which may not mean what the field does"));
    CHECK(bureau.names_of_kind("trigger") == std::vector<std::string>{"Shop_3"});
    CHECK(mentions(bureau.out, "the meaning of object `Shop`"));
}

TEST_CASE("a mapping overrides the guesses, flags override it, and both are remembered") {
    Bureau bureau;
    const std::string map =
        tmx(tile_layer("Ground", {"........", "........", "3.......", "11111111"}) +
            object_layer("a", "<object id='1' name='Barrel 2' x='64' y='32' width='16' height='16'/>"));
    bureau.write("maps/rules.yaml",
                 "scale: 8\nroles:\n  barrel*: {as: crate, mass: 33}\n  tiles#2: hazard\n  Lost: solid\n");
    bureau.take(map, {"--mapping", bureau.path("maps/rules.yaml"), "--as", "tiles#2=scenery"});
    CHECK(mentions(bureau.err, "rules.yaml:5:3: warning: nothing in the map is called `Lost`"));
    CHECK(bureau.written("solid", "tile_size") == "2");
    CHECK(bureau.written("Barrel_2_1", "mass") == "33");
    CHECK(bureau.names_of_kind("hazard").empty());

    const Level first = bureau.level;
    bureau.take(map);
    CHECK(bureau.level == first);
    bureau.take(map, {"--as", "tiles#2=auto"});
    CHECK(bureau.names_of_kind("hazard").size() == 1);
}

TEST_CASE("a mistake in a mapping is named") {
    Bureau bureau;
    for (const auto& [mapping, cause] : std::vector<std::pair<std::string, std::string>>{
             {"roles:\n  a: soild\n",
              "cave.mapping.yaml:2:3: error: `soild` is no role; did you mean `solid`?"},
             {"roles: {a: {as: crate, mas: 1}}", "did you mean `mass`?"},
             {"roles: {a: {as: crate, mass: -1}}", "`mass`"},
             {"roles: {a: {mass: 1}}", "`a` needs a role"},
             {"roles: {a: solid, a: coin}", "`a` is written twice"},
             {"scale: 0", "`scale`"},
             {"scael: 2", "did you mean `scale`?"}}) {
        bureau.write("maps/cave.mapping.yaml", mapping);
        INFO(bureau.refusal(tmx(ground_layer())));
        CHECK(mentions(bureau.refusal(tmx(ground_layer())), cause));
    }
}

}  // namespace fulcrum::test
