#pragma once

#include <fulcrum/rig/gltf.hpp>

#include <fmt/core.h>
#include <tiny_gltf.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum::detail {

/// Why a model, or a texture of it, cannot be used. `load_gltf` adds the file's name.
struct GltfFault {
    std::string cause;
};

/// One of the items that a file refers to by number.
template <typename Item>
const Item& gltf_item(const std::vector<Item>& items, int index, std::string_view what) {
    if (index < 0 || static_cast<std::size_t>(index) >= items.size()) {
        throw GltfFault{
            fmt::format("the index of {} {} is out of range: there are {}", what, index, items.size())};
    }
    return items[static_cast<std::size_t>(index)];
}

/// A parsed glTF file with its buffers. tinygltf checks few indices and sizes, so all reading goes through
/// here. Everything throws GltfFault.
class GltfFile {
public:
    GltfFile(const std::filesystem::path& file, const Assets& assets);

    /// Its images have only a `uri` or a `bufferView`.
    const tinygltf::Model& content() const { return content_; }

    /// The bytes that a data URI holds, or those of the file that a relative one names.
    std::string fetch(const std::string& uri);

    std::span<const unsigned char> view_bytes(int view) const;

    /// An accessor's elements, which must have one of the `types`. What they lack is from (0, 0, 0, 1), and a
    /// matrix is its four columns. `what` is for messages.
    std::vector<vec4> read(int accessor, std::initializer_list<int> types, std::string_view what);

    /// Each once.
    void warn(std::string warning);
    const std::vector<std::string>& warnings() const { return warnings_; }

private:
    void spend_bytes(std::size_t count);

    const Assets& assets_;
    std::filesystem::path folder_;  ///< From the assets' folder.
    tinygltf::Model content_;
    std::vector<std::string> warnings_;
    std::size_t bytes_ = 0;
    std::size_t numbers_ = 0;
};

}  // namespace fulcrum::detail
