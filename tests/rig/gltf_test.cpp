#include "gltf_draft.hpp"

#include <fulcrum/level/schema.hpp>

namespace fulcrum::test {
namespace {

const float half_root = std::sqrt(0.5F);

vec3 face_normal(const Model& model, std::size_t triangle) {
    const std::vector<vec3> points = points_of(model);
    const std::uint32_t* corners = &model.skin->indices.at(3 * triangle);
    return glm::normalize(
        glm::cross(points[corners[1]] - points[corners[0]], points[corners[2]] - points[corners[0]]));
}

}  // namespace

TEST_CASE_FIXTURE(ModelShelf, "a buffer may be in the .glb, embedded, or beside the file") {
    const GltfDraft draft;
    put("models/my mesh+1.bin", draft.buffer());
    const std::string embedded =
        "data:application/gltf-buffer;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
    for (const std::string& bytes : {draft.glb(), draft.gltf(embedded), draft.gltf("my%20mesh+1.bin")}) {
        const Model model = load(bytes);
        CHECK(points_of(model) == std::vector<vec3>{{0, 0, 0}, x_axis, y_axis});
        CHECK(model.skin->vertices[0].normal == z_axis);
        CHECK(model.warnings.empty());
    }
}

TEST_CASE_FIXTURE(ModelShelf, "a node is scaled, turned and moved, within its parent") {
    GltfDraft draft;
    draft["nodes"][0].update(
        {{"scale", {2, 3, 1}}, {"rotation", {0, 0, half_root, half_root}}, {"translation", {5, 0, 0}}});
    draft["nodes"][1] = {{"children", {0}}, {"matrix", {0, 0, -1, 0, 0, 2, 0, 0, 1, 0, 0, 0, 0, 0, 7, 1}}};
    draft["nodes"][2] = {{"mesh", 0}};  // It is in no scene.
    draft["scenes"][0]["nodes"] = {1};
    const std::vector<vec3> points = points_of(load(draft));
    REQUIRE(points.size() == 3);
    CHECK(points[1] == near({0, 4, 2}, 1e-5));
    CHECK(points[2] == near({0, 0, 5}, 1e-5));
}

TEST_CASE_FIXTURE(ModelShelf, "a mirrored node keeps its faces outward") {
    GltfDraft draft;
    SUBCASE("by its scale") {
        draft["nodes"][0]["scale"] = {-1, 1, 1};
    }
    SUBCASE("by its matrix") {
        draft["nodes"][0]["matrix"] = {1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    }
    CHECK(face_normal(load(draft), 0) == near(z_axis, 1e-6));
}

TEST_CASE_FIXTURE(ModelShelf, "strips and fans wind one way") {
    GltfDraft draft;
    draft.attribute("POSITION") = draft.accessor("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0});
    draft.primitive()["mode"] = 5;
    SUBCASE("a strip") {}
    SUBCASE("a fan") {
        draft.primitive()["mode"] = 6;
        draft.primitive()["indices"] = draft.accessor<std::uint8_t>("SCALAR", {2, 0, 1, 3, 4});
    }
    const Model model = load(draft);
    REQUIRE(model.skin->indices.size() == 9);
    for (const std::size_t triangle : {0, 1, 2}) {
        CHECK(face_normal(model, triangle) == near(z_axis, 1e-6));
    }
}

TEST_CASE_FIXTURE(ModelShelf, "accessors may be normalised, strided and sparse") {
    GltfDraft draft;
    draft["extensionsRequired"] = {"KHR_mesh_quantization"};
    const int strided =
        draft.accessor<std::int16_t>("VEC4", {9, -32768, 0, 0, 9, 32767, 0, 0, 9, 0, 16384, 0}, true);
    draft["accessors"][strided].update({{"type", "VEC3"}, {"byteOffset", 2}});
    draft["bufferViews"].back()["byteStride"] = 8;
    draft.attribute("POSITION") = strided;
    draft.attribute("COLOR_0") = draft.accessor<std::uint8_t>("VEC3", {255, 51, 0, 0, 0, 0, 0, 0, 0}, true);
    Model model = load(draft);
    CHECK(points_of(model) == std::vector<vec3>{-x_axis, x_axis, {0, 16384.0F / 32767, 0}});
    CHECK(model.skin->vertices[0].color == vec4{1, 0.2F, 0, 1});

    const int places = draft.view("\x01\x02");
    draft.accessor("VEC3", {4, 0, 0, 0, 5, 0});
    Json& sparse = draft["accessors"][0]["sparse"];
    sparse = {{"count", 2},
              {"indices", {{"bufferView", places}, {"componentType", 5121}}},
              {"values", {{"bufferView", places + 1}}}};
    draft["accessors"][0].erase("bufferView");
    draft.attribute("POSITION") = 0;
    CHECK(points_of(load(draft)) == std::vector<vec3>{{0, 0, 0}, {4, 0, 0}, {0, 5, 0}});
}

TEST_CASE_FIXTURE(ModelShelf,
                  "a skin follows its joints and not its own node, under an armature in centimetres") {
    GltfDraft draft;
    draft["nodes"] = Json::parse(R"([{"mesh": 0, "skin": 0, "translation": [50, 50, 50]},
        {"name": "Armature", "scale": [0.01, 0.01, 0.01], "children": [2, 0]},
        {"name": "root", "children": [3]}, {"name": "tip", "translation": [100, 0, 0], "children": [4]},
        {"name": "sword", "mesh": 1, "scale": [100, 100, 100]}])");
    draft["scenes"][0]["nodes"] = {1};
    draft["meshes"].push_back(Json(draft["meshes"][0]));
    const int binds = draft.accessor("MAT4", {100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, -100, 0, 0, 1,
                                              100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0,    0, 0, 1});
    draft["skins"][0] = {{"joints", {3, 2}}, {"inverseBindMatrices", binds}};
    draft.attribute("JOINTS_0") = draft.accessor<std::uint8_t>("VEC4", {0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0});
    draft.attribute("WEIGHTS_0") =
        draft.accessor<std::uint8_t>("VEC4", {51, 204, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}, true);
    draft.animate("bend", 3, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 0, half_root, half_root});

    const Model model = load(draft);
    CHECK(points_of(model)[1] == near(x_axis, 1e-5));
    const std::vector<vec3> bent = points_of(model, model.find_clip("Bend"), 1);
    CHECK(bent[0] == near(0.2F * vec3{1, -1, 0}, 1e-5));
    CHECK(bent[1] == near(x_axis, 1e-5));
    CHECK(bent[2] == near(y_axis, 1e-5));
    CHECK(bent[4] == near({1, 1, 0}, 1e-5));  // The sword's point.
}

TEST_CASE_FIXTURE(ModelShelf,
                  "each of several skins has its own joints, and the strongest four influences count") {
    GltfDraft draft;
    draft["nodes"] = {{{"mesh", 0}, {"skin", 0}}, {{"mesh", 0}, {"skin", 1}}};
    for (const int height : {0, 10, 20, 30, 40}) {
        draft["nodes"].push_back({{"translation", {0, height, 0}}});
    }
    draft["scenes"][0]["nodes"] = {0, 1, 2, 3, 4, 5, 6};
    draft["skins"] = {{{"joints", {2, 3, 4, 5, 6}}}, {{"joints", {6, 5, 4, 3, 2}}}};
    const auto for_each_vertex = [](std::vector<float> four) {
        const std::vector<float> one = four;
        four.insert(four.end(), one.begin(), one.end());
        four.insert(four.end(), one.begin(), one.end());
        return four;
    };
    draft.attribute("JOINTS_0") = draft.accessor<std::uint16_t>("VEC4", {0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3});
    draft.attribute("JOINTS_1") = draft.accessor<std::uint16_t>("VEC4", {4, 9, 9, 9, 4, 9, 9, 9, 4, 9, 9, 9});
    draft.attribute("WEIGHTS_0") = draft.accessor("VEC4", for_each_vertex({0.2F, 0.04F, 0.2F, 0.16F}));
    draft.attribute("WEIGHTS_1") = draft.accessor("VEC4", for_each_vertex({0.4F, 0, 0, 0}));
    const std::vector<vec3> points = points_of(load(draft));
    const double height = (0.2 * 20 + 0.16 * 30 + 0.4 * 40) / 0.96;
    CHECK(points[0].y == near(height, 1e-4));
    CHECK(points[3].y == near(40 - height, 1e-4));
}

TEST_CASE_FIXTURE(ModelShelf, "a model with no skin is animated, by step, linear and cubic channels") {
    GltfDraft draft;
    draft.animate("step", 0, "translation", "STEP", {1, 3}, {2, 0, 0, 6, 0, 0});
    draft.animate("linear", 0, "scale", "LINEAR", {1, 3}, {2, 1, 1, 6, 1, 1});
    // Of x = t³, whose slopes at 1 and 3 are 3 and 27.
    draft.animate("cubic", 0, "translation", "CUBICSPLINE", {1, 3},
                  {99, 0, 0, 1, 0, 0, 3, 0, 0, 27, 0, 0, 27, 0, 0, 99, 0, 0});
    // The second key is a quarter turn, written the long way round.
    draft.animate("turn", 0, "rotation", "LINEAR", {0, 3}, {0, 0, 0, 1, 0, 0, -half_root, -half_root});
    const Model model = load(draft);
    const auto corner = [&](const char* clip, float time) {
        return points_of(model, model.find_clip(clip), time)[1];
    };
    CHECK(model.clips[0].duration == 3);
    CHECK(corner("step", 0).x == 3);
    CHECK(corner("step", 2.99F).x == 3);
    CHECK(corner("step", 3).x == 7);
    CHECK(corner("linear", 1.5F).x == 3);
    CHECK(corner("linear", 9).x == 6);
    CHECK(corner("cubic", 1.5F).x == near(1 + 1.5 * 1.5 * 1.5, 1e-5));
    CHECK(corner("cubic", 4).x == 28);
    CHECK(corner("turn", 1) == near({std::cos(pi / 6), 0.5F, 0}, 1e-6));
}

TEST_CASE_FIXTURE(ModelShelf, "a material gives its colour, texture, coverage and sides") {
    GltfDraft draft;
    draft["materials"] = Json::parse(R"([{"name": "Accent.001", "alphaMode": "MASK", "alphaCutoff": 0.25,
        "doubleSided": true, "extensions": {"KHR_materials_unlit": {}},
        "pbrMetallicRoughness": {"baseColorFactor": [0.5, 1, 1, 0.75], "baseColorTexture": {"index": 0, "texCoord": 1,
            "extensions": {"KHR_texture_transform":
                {"offset": [0, 1], "rotation": 1.57079632679, "scale": [0.5, 0.5]}}}}}])");
    draft["textures"][0] = {{"source", 0}, {"sampler", 0}};
    draft["samplers"][0] = {{"wrapS", 33071}, {"wrapT", 33648}, {"magFilter", 9728}};
    draft.primitive()["material"] = 0;
    draft.attribute("TEXCOORD_1") = draft.accessor("VEC2", {0, 0, 1, 0, 0, 1});
    put("skin.png", two_pixel_png());
    SUBCASE("in the file") {
        draft["images"][0] = {{"bufferView", draft.view(two_pixel_png())}};
    }
    SUBCASE("elsewhere in the project") {
        draft["images"][0] = {{"uri", "../skin.png"}};
    }
    const Model model = load(draft);
    const Finish& finish = model.skin->patches.at(0).finish;
    CHECK(finish.color == vec4{0.5F, 1, 1, 0.75F});
    CHECK(finish.coverage == Coverage::cut_out);
    CHECK(finish.cutoff == 0.25F);
    CHECK((finish.double_sided && finish.unlit && finish.pixelated && finish.tinted));
    CHECK(finish.wrap == std::array{Wrap::clamp, Wrap::mirror});
    CHECK(finish.picture->pixels == std::vector<std::uint8_t>{255, 0, 0, 255, 0, 0, 255, 128});
    // The picture's lower left quarter, turned.
    CHECK(vec3{model.skin->vertices[1].uv, 0} == near({0, 0.5F, 0}, 1e-6));
    CHECK(vec3{model.skin->vertices[2].uv, 0} == near({0.5F, 1, 0}, 1e-6));
}

TEST_CASE_FIXTURE(ModelShelf,
                  "morph targets keep their default weights, and a warning says that they do not play") {
    GltfDraft draft;
    draft.primitive()["targets"][0]["POSITION"] = draft.accessor("VEC3", {0, 0, 4, 0, 0, 0, 0, 0, 0});
    draft["meshes"][0]["weights"] = {0.25};
    draft.animate("smile", 0, "weights", "LINEAR", {0}, {1, 1, 1});
    const Model model = load(draft);
    CHECK(points_of(model)[0] == z_axis);
    CHECK(model.warnings == std::vector<std::string>{"its animations of `weights` are not played"});
}

TEST_CASE_FIXTURE(ModelShelf, "bones and clips get names of their own") {
    GltfDraft draft;
    draft["nodes"] = {{{"mesh", 0}, {"name", "a"}}, {{"name", "a"}}, Json::object()};
    draft.animate("", 0, "scale", "STEP", {0}, {1, 1, 1});
    const Model model = load(draft);
    CHECK(names_of(model.skeleton.bones) == std::vector<std::string>{"a", "a.1", "node2"});
    CHECK(model.clips.at(0).name == "clip0");
}

TEST_CASE_FIXTURE(ModelShelf, "a rig stands on the origin at its height, and faces +x") {
    GltfDraft draft;
    draft.attribute("POSITION") = draft.accessor("VEC3", {0, -100, 0, 0, 100, 50, 20, 100, 0});
    const Rig rig = Rig::standing(std::make_shared<const Model>(load(draft)), 2);
    const std::vector<vec3> points =
        posed_points(rig.posed_skin(rig.to_model(rig.sample(nullptr, 0)), {}, {}));
    CHECK(points[0] == near({0, 0, 0}, 1e-6));
    CHECK(points[1] == near({0.5F, 2, 0}, 1e-6));
    CHECK(points[2] == near({0, 2, -0.2F}, 1e-6));
}

}  // namespace fulcrum::test
