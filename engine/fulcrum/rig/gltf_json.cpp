#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/gltf_file.hpp>
#include <fulcrum/rig/gltf_json.hpp>

#include <algorithm>
#include <cstring>
#include <limits>
#include <map>

namespace fulcrum::detail {
namespace {

using Json = nlohmann::json;

/// What a property must be, wherever it stands.
struct JsonForm {
    enum class Of { whole, number, text, flag, object };

    Of of = Of::whole;
    bool is_list = false;
    std::size_t length = 0;  ///< Of a list, if it is fixed.
};

const std::map<std::string_view, JsonForm>& json_forms() {
    using Of = JsonForm::Of;
    static const auto forms = [] {
        std::map<std::string_view, JsonForm> all;
        const auto add = [&all](JsonForm form, std::initializer_list<std::string_view> names) {
            for (const std::string_view name : names) {
                all[name] = form;
            }
        };
        add({Of::whole}, {"buffer",        "bufferView", "byteLength", "byteOffset", "byteStride",
                          "componentType", "count",      "index",      "input",      "inverseBindMatrices",
                          "material",      "mesh",       "mode",       "node",       "output",
                          "sampler",       "scene",      "skin",       "source",     "texCoord",
                          "wrapS",         "wrapT"});
        add({Of::whole, true}, {"children", "joints"});
        add({Of::number}, {"alphaCutoff"});
        add({Of::number, true}, {"weights"});
        add({Of::number, true, 2}, {"offset"});
        add({Of::number, true, 3}, {"translation", "scale"});
        add({Of::number, true, 4}, {"rotation", "baseColorFactor"});
        add({Of::number, true, 16}, {"matrix"});
        add({Of::text}, {"uri", "name", "path", "interpolation", "alphaMode", "type", "version"});
        add({Of::text, true}, {"extensionsRequired"});
        add({Of::flag}, {"normalized", "doubleSided"});
        add({Of::object},
            {"asset", "attributes", "sparse", "values", "pbrMetallicRoughness", "baseColorTexture"});
        add({Of::object, true},
            {"accessors", "animations", "buffers", "bufferViews", "channels", "images", "materials", "meshes",
             "nodes", "primitives", "samplers", "scenes", "skins", "targets", "textures"});
        return all;
    }();
    return forms;
}

/// A few names mean different things in different places. `owner` is the name of what holds the property.
std::optional<JsonForm> form_of(std::string_view owner, std::string_view name) {
    using Of = JsonForm::Of;
    if (owner == "attributes" || owner == "targets" || (owner == "primitives" && name == "indices")) {
        return JsonForm{Of::whole};
    }
    if (owner == "scenes" && name == "nodes") {
        return JsonForm{Of::whole, true};
    }
    if (owner == "KHR_texture_transform" && (name == "scale" || name == "rotation")) {
        return name == "scale" ? JsonForm{Of::number, true, 2} : JsonForm{Of::number};
    }
    const auto found = json_forms().find(name);
    return found != json_forms().end() ? std::optional{found->second} : std::nullopt;
}

/// What the value should have been, or nothing if it is.
std::optional<std::string> misfit(const Json& value, JsonForm form) {
    if (form.is_list) {
        if (!value.is_array() || (form.length != 0 && value.size() != form.length)) {
            return form.length != 0 ? fmt::format("a list of {} numbers", form.length) : "a list";
        }
        for (const Json& item : value) {
            if (const auto wanted = misfit(item, {form.of})) {
                return "a list in which each item is " + *wanted;
            }
        }
        return std::nullopt;
    }
    const auto unless = [](bool fits, const char* wanted) {
        return fits ? std::nullopt : std::optional<std::string>{wanted};
    };
    switch (form.of) {
    case JsonForm::Of::whole:
        return unless(value.is_number_unsigned() &&
                          value.get<std::uint64_t>() <= std::numeric_limits<int>::max(),
                      "a whole number from 0 to 2147483647");
    case JsonForm::Of::number:
        return unless(value.is_number() && std::abs(value.get<double>()) <= 1e9, "a number within ±1e9");
    case JsonForm::Of::text:
        return unless(value.is_string(), "text");
    case JsonForm::Of::flag:
        return unless(value.is_boolean(), "true or false");
    case JsonForm::Of::object:
        break;
    }
    return unless(value.is_object(), "an object");
}

void check_forms(const Json& object, std::string_view owner, const std::string& path) {
    for (const auto& [name, value] : object.items()) {
        const std::optional<JsonForm> form = form_of(owner, name);
        if (const auto wanted = form ? misfit(value, *form) : std::nullopt) {
            throw GltfFault{fmt::format("{} must be {}", backticked(path + name), *wanted)};
        }
        if (value.is_object()) {
            check_forms(value, name, path + name + ".");
        }
        for (std::size_t index = 0; value.is_array() && index < value.size(); ++index) {
            if (value[index].is_object()) {
                check_forms(value[index], name, fmt::format("{}{}[{}].", path, name, index));
            }
        }
    }
}

bool is_supported_extension(std::string_view name) {
    return name == "KHR_mesh_quantization" || name == "KHR_texture_transform" ||
           name == "KHR_materials_unlit";
}

void drop_unused(Json& value) {
    if (value.is_object()) {
        for (const char* unused : {"extras", "cameras", "normalTexture", "occlusionTexture",
                                   "emissiveTexture", "metallicRoughnessTexture"}) {
            value.erase(unused);
        }
        if (const auto all = value.find("extensions"); all != value.end() && all->is_object()) {
            for (auto extension = all->begin(); extension != all->end();) {
                extension =
                    is_supported_extension(extension.key()) ? std::next(extension) : all->erase(extension);
            }
        }
    }
    if (value.is_structured()) {
        for (Json& inner : value) {
            drop_unused(inner);
        }
    }
}

/// Parsed JSON takes many times the room of its text, and walking it recurses, so both are bounded first.
void check_json_size(std::string_view text) {
    constexpr int deepest = 64;
    int depth = 0;
    std::size_t structure = 0;
    bool in_text = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (in_text) {
            at += letter == '\\' ? 1 : 0;
            in_text = letter != '"';
            continue;
        }
        in_text = letter == '"';
        structure += letter > ' ' ? 1 : 0;
        depth += letter == '[' || letter == '{' ? 1 : 0;
        depth -= letter == ']' || letter == '}' ? 1 : 0;
        if (depth > deepest) {
            throw GltfFault{fmt::format("its JSON is nested more than {} deep", deepest)};
        }
    }
    if (structure > model_limits::json_bytes) {
        throw GltfFault{fmt::format("it has over {} MiB of JSON", model_limits::json_bytes / mebibyte)};
    }
}

void check_version(const Json& root) {
    const std::string version = root.value("asset", Json::object()).value("version", "");
    if (!version.starts_with("2.")) {
        throw GltfFault{version.empty()
                            ? "it is not glTF: it has no `asset.version`"
                            : fmt::format("it is glTF {}, and only 2 is read", backticked(version))};
    }
}

void check_required_extensions(const Json& root) {
    const auto required = root.find("extensionsRequired");
    for (std::size_t index = 0; required != root.end() && required->is_array() && index < required->size();
         ++index) {
        const Json& name = (*required)[index];
        // Blender marks its lights as required, but the meshes are whole without them.
        if (name.is_string() && name != "KHR_lights_punctual" &&
            !is_supported_extension(name.get<std::string>())) {
            throw GltfFault{
                fmt::format("it requires the extension {}, which is not supported; export it without",
                            backticked(name.get<std::string>()))};
        }
    }
}

/// A channel with no node is for an extension. tinygltf would also drop one that is merely incomplete.
void screen_channels(Json& root) {
    for (Json& animation : root["animations"]) {
        Json kept = Json::array();
        for (Json& channel : animation["channels"]) {
            const Json& target = channel["target"];
            if (!channel.contains("sampler") || !target.is_object() || !target.contains("path")) {
                throw GltfFault{"a channel of an animation lacks its `sampler` or its `target.path`"};
            }
            if (target.contains("node")) {
                kept.push_back(std::move(channel));
            }
        }
        animation["channels"] = std::move(kept);
    }
}

void check_primitives(const Json& root) {
    for (const Json& mesh : root.value("meshes", Json::array())) {
        for (const Json& primitive : mesh.value("primitives", Json::array())) {
            if (!primitive.contains("attributes")) {
                throw GltfFault{"a primitive of a mesh lacks its `attributes`"};
            }
        }
    }
}

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

}  // namespace

GltfChunks split_gltf(std::string_view bytes) {
    if (!bytes.starts_with("glTF")) {
        return {.json = bytes};
    }
    constexpr std::size_t header = 12;
    constexpr std::size_t chunk_header = 8;
    if (bytes.size() < header) {
        throw GltfFault{"it is truncated within its header"};
    }
    if (word_at(bytes, 4) != 2) {
        throw GltfFault{fmt::format("it is binary glTF {}, and only 2 is read", word_at(bytes, 4))};
    }
    const std::size_t length = word_at(bytes, 8);
    if (length > bytes.size()) {
        throw GltfFault{fmt::format("it is truncated: it has {} of its {} bytes", bytes.size(), length)};
    }
    GltfChunks chunks;
    for (std::size_t at = header; at < length;) {
        if (at + chunk_header > length || at + chunk_header + word_at(bytes, at) > length) {
            throw GltfFault{fmt::format("it is truncated: the chunk at byte {} runs past its end", at)};
        }
        const std::string_view type = bytes.substr(at + 4, 4);
        const std::string_view chunk = bytes.substr(at + chunk_header, word_at(bytes, at));
        if (at == header && type == "JSON") {
            chunks.json = chunk;
        } else if (chunks.binary.empty() && type == std::string_view{"BIN\0", 4}) {
            chunks.binary = chunk;
        }
        at += chunk_header + chunk.size();
    }
    return chunks;
}

nlohmann::json parse_gltf_json(std::string_view text) {
    check_json_size(text);
    Json root;
    try {
        root = Json::parse(text);
    } catch (const Json::parse_error& error) {
        const bool cut_short = error.byte > text.size() && !text.empty();
        throw GltfFault{cut_short
                            ? std::string{"it is truncated: its JSON breaks off"}
                            : fmt::format("it is not glTF: its JSON goes wrong at byte {}", error.byte)};
    } catch (const Json::out_of_range&) {
        throw GltfFault{"its JSON has a number that is not finite"};
    }
    if (!root.is_object()) {
        throw GltfFault{"it is not glTF: its JSON is not an object"};
    }
    check_required_extensions(root);
    drop_unused(root);
    check_forms(Json{{"asset", root.value("asset", Json::object())}}, "", "");
    check_version(root);
    check_forms(root, "", "");
    check_primitives(root);
    screen_channels(root);
    return root;
}

}  // namespace fulcrum::detail
