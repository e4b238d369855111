#include <fulcrum/base/base64.hpp>
#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/gltf_file.hpp>
#include <fulcrum/rig/gltf_json.hpp>

#include <algorithm>
#include <charconv>

namespace fulcrum::detail {
namespace {

/// Loading one of these only has the assets watch the file.
struct WatchedFile {};

std::string percent_decoded(std::string_view uri) {
    std::string text;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = uri.data() + at + 1;
        const bool escaped = uri[at] == '%' && at + 2 < uri.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        text += escaped ? static_cast<char>(byte) : uri[at];
        at += escaped ? 2 : 0;
    }
    return text;
}

/// tinygltf's own decoder knows only some media types, and stops silently at a stray character.
std::string embedded_bytes(std::string_view uri) {
    constexpr std::string_view marker = ";base64,";
    const std::size_t start = uri.find(marker);
    std::optional<std::string> bytes =
        start != std::string_view::npos ? from_base64(uri.substr(start + marker.size())) : std::nullopt;
    if (!bytes) {
        throw GltfFault{"its embedded data is not base64"};
    }
    return std::move(*bytes);
}

/// Takes a list out of the JSON, so that tinygltf never sees it, and so opens no file.
nlohmann::json take_list(nlohmann::json& root, const char* name) {
    nlohmann::json list = std::move(root[name]);
    root.erase(name);
    return list;
}

tinygltf::Model parsed_by_tinygltf(const nlohmann::json& root) {
    const std::string text = root.dump();
    tinygltf::Model content;
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF{}.LoadASCIIFromString(&content, &error, &warning, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        throw GltfFault{"it is not valid glTF: " +
                        printable(error.substr(0, std::min<std::size_t>(error.find('\n'), 200)))};
    }
    return content;
}

/// tinygltf looks at primitives' indices, and refuses some that are valid. They are hidden among the
/// attributes.
void hide_indices(nlohmann::json& root) {
    for (nlohmann::json& mesh : root["meshes"]) {
        for (nlohmann::json& primitive : mesh["primitives"]) {
            if (primitive.contains("indices")) {
                primitive["attributes"]["indices"] = take_list(primitive, "indices");
            }
        }
    }
}

}  // namespace

GltfFile::GltfFile(const std::filesystem::path& file, const Assets& assets)
    : assets_(assets), folder_(file.parent_path().lexically_relative(assets.folder())) {
    const std::string bytes = read_file(file, model_limits::bytes);
    spend_bytes(bytes.size());
    const GltfChunks chunks = split_gltf(bytes);
    nlohmann::json root = parse_gltf_json(chunks.json);
    const nlohmann::json buffers = take_list(root, "buffers");
    const nlohmann::json images = take_list(root, "images");
    hide_indices(root);
    content_ = parsed_by_tinygltf(root);

    for (const nlohmann::json& buffer : buffers) {
        const std::size_t index = content_.buffers.size();
        const std::string fetched =
            buffer.contains("uri") ? fetch(buffer["uri"].get<std::string>()) : std::string{};
        const std::string_view data =
            index == 0 && !buffer.contains("uri") ? chunks.binary : std::string_view{fetched};
        const auto length = buffer.value<std::size_t>("byteLength", 0);
        if (data.size() < length) {
            throw GltfFault{
                fmt::format("buffer {} is truncated: it has {} of its {} bytes", index, data.size(), length)};
        }
        content_.buffers.emplace_back().data.assign(data.data(), data.data() + length);
    }
    for (const nlohmann::json& image : images) {
        tinygltf::Image& added = content_.images.emplace_back();
        added.uri = image.value("uri", "");
        added.bufferView = image.value("bufferView", -1);
    }
}

std::string GltfFile::fetch(const std::string& uri) {
    if (uri.starts_with("data:")) {
        return embedded_bytes(uri);
    }
    const std::string path = percent_decoded(uri);
    if (uri.find(':') < uri.find('/')) {
        throw GltfFault{fmt::format("{} is not a relative path", backticked(path))};
    }
    try {
        const std::string written = (folder_ / path).generic_string();
        assets_.load<WatchedFile>(written, [](const std::filesystem::path&) { return WatchedFile{}; });
        std::string bytes = read_file(assets_.resolve(written), model_limits::bytes);
        spend_bytes(bytes.size());
        return bytes;
    } catch (const FileError& error) {
        throw GltfFault{fmt::format("{}: {}", backticked(path), error.diagnostics().front().cause)};
    }
}

void GltfFile::spend_bytes(std::size_t count) {
    bytes_ += count;
    if (bytes_ > model_limits::bytes) {
        throw GltfFault{fmt::format("its files come to over {} MiB", model_limits::bytes / mebibyte)};
    }
}

void GltfFile::warn(std::string warning) {
    constexpr std::size_t most = 20;
    if (warnings_.size() < most && std::ranges::find(warnings_, warning) == warnings_.end()) {
        warnings_.push_back(std::move(warning));
    }
}

}  // namespace fulcrum::detail
