#include "bureau.hpp"

#include <fulcrum/physics/world.hpp>
#include <fulcrum/rig/gltf.hpp>

#include <rig/gltf_draft.hpp>

namespace fulcrum::test {
namespace {

/// Mesh 0 is a cube from -1 to 1. The scene is the nodes that are no other's child.
GltfDraft scene_of(const std::string& nodes) {
    GltfDraft draft;
    const BoxSoup cube = BoxSoup{}.add({vec3{-1}, vec3{1}});
    draft.shape(cube.points, cube.triangles);
    draft["nodes"] = Json::parse(nodes);
    draft["scenes"] = Json::array();
    return draft;
}

float height_under(const Simulation& sim, float x, float z) {
    const Ray down{{x, 50, z}, -y_axis};
    const auto hit = sim.world().raycast(down);
    return hit ? down.at(hit->distance).y : -unlimited;
}

}  // namespace

TEST_CASE("a scene's meshes collide where its nodes put them, sheared and mirrored ones too") {
    Bureau bureau;
    bureau.take(scene_of(R"([
        {"name": "Floor", "mesh": 0, "translation": [0, -1, 0], "scale": [5, 1, 5]},
        {"name": "Empty", "translation": [20, 0, 0], "scale": [2, 1, 1], "children": [2]},
        {"name": "Roof", "mesh": 0, "rotation": [0, 0, 0.38268343, 0.92387953]},
        {"name": "Back wall", "mesh": 0, "translation": [-20, 0, 0], "scale": [1, -3, 1]},
        {"name": "A", "mesh": 0, "translation": [0, 0, 20]},
        {"name": "B", "mesh": 0, "translation": [0, 0, 30], "rotation": [0, 0.6, 0, 0.8]}])")
                    .glb(),
                {}, "yard.glb");
    CHECK(bureau.level.space == Space::three_d);
    CHECK(bureau.written("A", "file") == bureau.written("B", "file"));
    Simulation sim{bureau.level, bureau.kinds};
    CHECK(height_under(sim, 4.9F, -4.9F) == near(0, 1e-3));
    CHECK(height_under(sim, 5.1F, 0) == -unlimited);
    CHECK(height_under(sim, 21, 0) == near(std::sqrt(2.0) - 0.5, 2e-3));
    CHECK(height_under(sim, -20, 0) == near(3, 1e-3));
    CHECK(play_for(sim, 0.5F) == near(vec3{0}, 0.03));
}

TEST_CASE("names and extras mark the player and the props of a scene") {
    Bureau bureau;
    bureau.take(scene_of(R"([
        {"name": "Floor", "mesh": 0, "translation": [0, -2, 0], "scale": [20, 2, 20]},
        {"name": "Player", "translation": [-6, 1, 0]},
        {"name": "Coins", "children": [3]}, {"name": "Empty.001", "translation": [-2, 2, 0]},
        {"name": "Cube", "mesh": 0, "translation": [0, 1, 8], "extras": {"kind": "crate", "mass": 3, "owner": "me"}},
        {"name": "Goal", "mesh": 0, "translation": [4, 1, 0]},
        {"name": "Bush-nocol", "mesh": 0}, {"name": "Guide-noimp", "mesh": 0}, {"name": "Eye", "camera": 0}])")
                    .glb(),
                {"--scale", "2"}, "yard.glb");
    CHECK(bureau.fields("hero").vector("at") == near({-3, 0, 0}, 0.002));
    CHECK(bureau.names_of_kind("crate") == std::vector<std::string>{"Cube"});
    CHECK(bureau.written("Cube", "mass") == "3");
    CHECK(bureau.written("Goal", "size") == "[1, 1, 1]");
    CHECK(bureau.names_of_kind("model") == std::vector<std::string>{"Goal_look", "Bush-nocol"});
    for (const char* line : {"the node property `owner`", "the camera `Eye`", "node `Guide-noimp`"}) {
        CHECK(mentions(bureau.out, line));
    }
    Simulation sim{bureau.level, bureau.kinds};
    play_for(sim, 1, {.move = {1, 0}});
    CHECK(sim.is_on(sim.signal("Empty_001.taken")));
    CHECK(sim.is_on(sim.signal("Goal.reached")));
}

TEST_CASE("a scene's pieces share a copy of its texture, and one that is missing is a warning") {
    GltfDraft draft = scene_of(R"([{"name": "Floor", "mesh": 0}])");
    draft.primitive()["material"] = 0;
    draft["materials"] = Json::parse(R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])");
    draft["textures"] = Json::parse(R"([{"source": 0}])");
    draft["images"] = Json::parse(R"([{"uri": "../maps/tiles.png"}])");
    Bureau bureau;
    bureau.write("maps/yard.bin", draft.buffer());
    bureau.take(draft.gltf("yard.bin"), {}, "yard.gltf");
    CHECK(bureau.err.empty());
    const Assets& assets = *bureau.level.assets;
    CHECK(load_gltf(assets.resolve(bureau.fields("Floor").text("file")), assets).warnings.empty());
    CHECK(read_file(bureau.path("out/assets/yard/tiles.png")) == read_file(bureau.path("maps/tiles.png")));

    draft["images"][0]["uri"] = "lost.png";
    bureau.take(draft.gltf("yard.bin"), {}, "yard.gltf");
    CHECK(mentions(bureau.err, "warning: the image `lost.png` cannot be used"));
}

TEST_CASE("a scene with lights, which Blender marks as required, is imported without them") {
    GltfDraft draft =
        scene_of(R"([{"mesh": 0}, {"name": "Sun", "extensions": {"KHR_lights_punctual": {"light": 0}}}])");
    draft["extensionsRequired"] = Json::array({"KHR_lights_punctual"});
    Bureau bureau;
    bureau.take(draft.glb(), {}, "yard.glb");
    CHECK(mentions(bureau.out, "the light `Sun`"));
}

TEST_CASE("a damaged scene is refused, and leaves no pieces behind") {
    Bureau bureau;
    CHECK(mentions(bureau.refusal(scene_of(R"([{"children": [1]}, {"children": [0]}])").glb(), "a.glb"),
                   "cycle"));
    CHECK(mentions(bureau.refusal(scene_of(R"([{"mesh": 0}, {"mesh": 7}])").glb(), "a.glb"), "out of range"));
    CHECK(mentions(bureau.refusal(scene_of("[]").glb().substr(0, 40), "a.glb"), "truncated"));
}

}  // namespace fulcrum::test
