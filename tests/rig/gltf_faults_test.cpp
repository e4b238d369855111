#include "gltf_draft.hpp"

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/random.hpp>
#include <fulcrum/rig/animator.hpp>
#include <fulcrum/rig/gltf.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum::test {
namespace {

/// It uses a little of everything.
GltfDraft busy_draft() {
    GltfDraft draft;
    draft["nodes"] =
        Json::parse(R"([{"mesh": 0, "skin": 0, "children": [1]}, {"rotation": [0, 0, 0, 1], "children": [2]},
                                     {"mesh": 0, "translation": [0, 1, 0], "scale": [1, 2, 1]}])");
    draft["skins"][0] = {
        {"joints", {1}},
        {"inverseBindMatrices", draft.accessor("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1})}};
    draft.primitive()["indices"] = draft.accessor<std::uint16_t>("SCALAR", {0, 1, 2});
    draft.attribute("JOINTS_0") = draft.accessor<std::uint8_t>("VEC4", std::vector<std::uint8_t>(12));
    draft.attribute("WEIGHTS_0") = draft.accessor("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    draft.attribute("TEXCOORD_0") = draft.accessor("VEC2", {0, 0, 1, 0, 0, 1});
    draft["accessors"][0]["sparse"] = {{"count", 1},
                                       {"indices", {{"bufferView", 3}, {"componentType", 5121}}},
                                       {"values", {{"bufferView", 0}}}};
    draft.primitive()["material"] = 0;
    draft["materials"] = Json::parse(R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0,
        "extensions": {"KHR_texture_transform": {"scale": [1, 1], "rotation": 0, "texCoord": 0}}}}}])");
    draft["textures"][0] = {{"source", 0}};
    draft["images"][0] = {{"bufferView", draft.view(two_pixel_png())}};
    draft.animate("Run", 1, "rotation", "LINEAR", {0, 1}, {0, 0, 0, 1, 0, 1, 0, 0});
    return draft;
}

/// The value at a JSON pointer.
Json& part_at(GltfDraft& draft, const std::string& pointer) {
    const std::size_t rest = std::min(pointer.find('/', 1), pointer.size());
    return draft[pointer.substr(1, rest - 1).c_str()][Json::json_pointer{pointer.substr(rest)}];
}

void list_parts(const Json& value, const std::string& pointer, std::vector<std::string>& pointers) {
    pointers.push_back(pointer);
    if (value.is_structured()) {
        for (const auto& [key, inner] : value.items()) {
            list_parts(inner, std::string{pointer}.append("/").append(key), pointers);
        }
    }
}

/// Whatever is accepted must be safe to play and to draw.
void check_refused_or_sound(const ModelShelf& shelf, std::string_view bytes) {
    try {
        const Rig rig = Rig::standing(std::make_shared<const Model>(shelf.load(bytes)), 1.8F);
        Animator animator{rig, cast_clips(rig)};
        animator.advance({.speed = 5}, 0.3F);
        const std::vector<vec3> points = posed_points(rig.posed_skin(rig.to_model(animator.pose()), {}, {}));
        CHECK(std::ranges::all_of(points, all_finite));
        CHECK(std::ranges::max(rig.model->skin->indices) < points.size());
    } catch (const FileError& error) {
        CHECK(!error.diagnostics().front().cause.empty());
    }
}

void check_says(const std::string& message, std::string_view words) {
    CAPTURE(message);
    CAPTURE(words);
    CHECK(message.find(words) != std::string::npos);
}

}  // namespace

TEST_CASE_FIXTURE(ModelShelf, "a model that is cut short anywhere is said to be truncated") {
    const GltfDraft draft = busy_draft();
    REQUIRE(refusal(draft) == "accepted");
    for (const std::string& bytes : {draft.glb(), draft.gltf("data.bin")}) {
        for (std::size_t length = 4; length < bytes.size(); length += 7) {
            check_says(refusal(bytes.substr(0, length)), "truncated");
        }
    }
    put("models/data.bin", draft.buffer().substr(0, 10));
    check_says(refusal(draft.gltf("data.bin")), "buffer 0 is truncated: it has 10 of");
    check_says(refusal(""), "it is not glTF");
}

TEST_CASE_FIXTURE(ModelShelf, "each mistake in a model is named") {
    struct Mistake {
        std::string pointer;
        Json value;
        std::string message;
    };
    const std::vector<Mistake> mistakes{
        {"/asset/version", "1.0", "it is glTF `1.0`"},
        {"/extensionsRequired",
         {"KHR_draco_mesh_compression"},
         "requires the extension `KHR_draco_mesh_compression`"},
        {"/scene", 3, "the index of scene 3 is out of range: there are 1"},
        {"/scenes/0/nodes/0", 9, "node 9 is out of range"},
        {"/scenes/0/nodes", Json::array(), "no triangles"},
        {"/nodes/2/children", {0}, "cycle"},
        {"/nodes/2/children", {2}, "two parents"},
        {"/nodes/0/mesh", 1, "mesh 1 is out of range"},
        {"/nodes/0/mesh", -1, "`nodes[0].mesh` must be a whole number"},
        {"/nodes/0/mesh", 4294967296, "`nodes[0].mesh` must be a whole number"},
        {"/nodes/0/skin", 1, "skin 1 is out of range"},
        {"/nodes/1/rotation", {0, 0, 1}, "must be a list of 4 numbers"},
        {"/nodes/2/translation/0", nullptr, "each item is a number"},
        {"/nodes/0/scale", {1e9, 1e9, 1e9}, "over 1e9 units"},
        {"/nodes/0/scale", {0, 0, 0}, "it has no size"},
        {"/skins/0/joints", {1, 2}, "2 joints and 1 inverse bind matrices"},
        {"/meshes/0/primitives/0/indices", 40, "accessor 40 is out of range"},
        {"/meshes/0/primitives/0/material", 1, "material 1 is out of range"},
        {"/meshes/0/primitives/0/mode", 7, "7 is not a primitive's mode"},
        {"/accessors/0/count", 4, "accessor 0 (POSITION): it runs past the end of its buffer view"},
        {"/accessors/0/count", 2'000'000'000, "over 64000000 numbers"},
        {"/accessors/0/type", "VEC2", "the wrong `type`"},
        {"/accessors/0/componentType", 5124, "5124 is not a component type"},
        {"/accessors/0/sparse/indices/bufferView", 6, "its sparse index 137 is out of range"},
        {"/accessors/5/count", 2, "TEXCOORD_0 has 2 elements for 3 vertices"},
        {"/bufferViews/0/byteOffset", 9000, "runs past the end of its buffer"},
        {"/bufferViews/0/byteStride", 4, "wider than their stride"},
        {"/textures/0/source", 1, "image 1 is out of range"},
        {"/animations/0/channels/0/target/node", 3, "in animation `Run`: the index of node 3"},
        {"/animations/0/channels/0/sampler", 1, "sampler 1 is out of range"},
        {"/animations/0/samplers/0/interpolation", "CUBICSPLINE", "2 times and 2 values"},
    };
    for (const auto& [pointer, value, message] : mistakes) {
        GltfDraft draft = busy_draft();
        part_at(draft, pointer) = value;
        check_says(refusal(draft), message);
    }
}

TEST_CASE_FIXTURE(ModelShelf, "numbers in a buffer are checked") {
    GltfDraft draft = busy_draft();
    std::string message;
    SUBCASE("not a number") {
        const float nan = std::numeric_limits<float>::quiet_NaN();
        draft.attribute("POSITION") = draft.accessor("VEC3", {0, 0, 0, 1, nan, 0, 0, 1, 0});
        message = "(POSITION): element 1 is not finite";
    }
    SUBCASE("a corner") {
        draft.primitive()["indices"] = draft.accessor<std::uint16_t>("SCALAR", {0, 1, 3});
        message = "the index of vertex 3 is out of range: there are 3";
    }
    SUBCASE("a joint") {
        draft.attribute("JOINTS_0") = draft.accessor<std::uint8_t>("VEC4", std::vector<std::uint8_t>(12, 1));
        message = "the index of joint 1 is out of range: there are 1";
    }
    SUBCASE("times") {
        draft.animate("back", 0, "scale", "LINEAR", {1, 0}, {1, 1, 1, 1, 1, 1});
        message = "times do not rise";
    }
    check_says(refusal(draft), message);
}

TEST_CASE_FIXTURE(ModelShelf, "a model's size is limited") {
    check_says(refusal(R"({"extras": )" + std::string(100'000, '[')), "nested more than 64 deep");
    GltfDraft draft;
    SUBCASE("nodes") {
        draft["nodes"].insert(draft["nodes"].end(), model_limits::nodes, Json::object());
        check_says(refusal(draft), "over 4096 nodes");
    }
    SUBCASE("vertices") {
        draft["accessors"][0].erase("bufferView");
        draft["accessors"][0]["count"] = model_limits::vertices + 1;
        check_says(refusal(draft), "over 1000000 vertices");
    }
}

TEST_CASE_FIXTURE(ModelShelf, "a texture that cannot be used is a warning and a chequer") {
    put("../secret.png", two_pixel_png());
    put("models/broken.png", two_pixel_png().substr(0, 45));
    std::string huge = two_pixel_png();
    huge[18] = '\x40';
    put("models/huge.png", huge);
    for (const auto& [uri, cause] : {std::pair{"gone.png", "`gone.png`"},
                                     {"broken.png", "`broken.png`: it is damaged"},
                                     {"huge.png", "over 8192 pixels"},
                                     {"thing.glb", "not a PNG or a JPEG"},
                                     {"../../secret.png", "it lies outside"}}) {
        GltfDraft draft = busy_draft();
        draft["images"][0] = {{"uri", uri}};
        const Model model = load(draft);
        REQUIRE(model.warnings.size() == 1);
        check_says(model.warnings[0], cause);
        CHECK(model.skin->patches[0].finish.picture->width == 8);
    }
}

TEST_CASE_FIXTURE(ModelShelf, "a URI cannot lead out of the project") {
    const GltfDraft draft;
    put("../secret.bin", draft.buffer());
    std::filesystem::create_symlink(folder() / "../secret.bin", folder() / "models/link.bin");
    for (const char* uri : {"../../secret.bin", "%2e%2e%2f%2e%2e/secret.bin", "link.bin"}) {
        check_says(refusal(draft.gltf(uri)), "it lies outside");
    }
    const std::string whole = (folder().parent_path() / "secret.bin").string();
    check_says(refusal(draft.gltf(whole)), "must be relative");
    check_says(refusal(draft.gltf("file://" + whole)), "is not a relative path");
}

TEST_CASE_FIXTURE(ModelShelf, "the files that a model refers to are watched") {
    const GltfDraft draft;
    put("data.bin", draft.buffer());
    put("thing.gltf", draft.gltf("data.bin"));
    const Assets assets{folder(), folder()};
    load_gltf(assets.resolve("thing.gltf"), assets);
    CHECK(!assets.changed_on_disk());
    put("data.bin", draft.buffer() + "more");
    CHECK(assets.changed_on_disk());
}

TEST_CASE_FIXTURE(ModelShelf, "no value in any place of a model does harm") {
    const GltfDraft sound = busy_draft();
    std::vector<std::string> pointers;
    const Json whole = Json::parse(sound.gltf(""));
    for (const auto& [key, value] : whole.items()) {
        list_parts(value, "/" + key, pointers);
    }
    for (const std::string& pointer : pointers) {
        for (const Json& value :
             Json::parse(R"([null, 0, 1, 5, -1, 1e8, 2147483647, "x", [], {}, [{}], [[0]]])")) {
            CAPTURE(pointer);
            GltfDraft draft = sound;
            part_at(draft, pointer) = value;
            check_refused_or_sound(*this, draft.glb());
        }
    }
}

TEST_CASE_FIXTURE(ModelShelf, "no damaged bytes in a model do harm") {
    const std::string sound = busy_draft().glb();
    const int binary = static_cast<int>(busy_draft().buffer().size());
    Random random{6};
    for (int trial = 0; trial < 1500; ++trial) {
        std::string bytes = sound;
        for (int count = 1 + random.below(3); count > 0; --count) {
            const int from_end = random.below(trial % 2 == 0 ? binary : static_cast<int>(bytes.size()));
            bytes[bytes.size() - 1 - from_end] = static_cast<char>(random.below(256));
        }
        CAPTURE(trial);
        check_refused_or_sound(*this, bytes);
    }
}

}  // namespace fulcrum::test
