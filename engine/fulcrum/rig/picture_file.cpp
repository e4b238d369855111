#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>
#include <stb_image.h>

namespace fulcrum {

std::optional<glm::ivec2> size_of_picture(std::span<const unsigned char> bytes) {
    // stb's other decoders are kept from the file.
    const std::string_view start{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    glm::ivec2 size{0};
    if (!(start.starts_with("\x89PNG") || start.starts_with("\xff\xd8")) ||
        stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0) {
        return std::nullopt;
    }
    return size;
}

std::optional<Picture> decode_picture(std::span<const unsigned char> bytes) {
    Picture picture;
    int channels = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded{
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &picture.width, &picture.height,
                              &channels, 4),
        stbi_image_free};
    if (!decoded) {
        return std::nullopt;
    }
    const std::size_t pixels = static_cast<std::size_t>(picture.width) * picture.height;
    picture.pixels.assign(decoded.get(), decoded.get() + 4 * pixels);
    return picture;
}

Picture load_picture(const std::filesystem::path& file) {
    const std::string text = read_file(file);
    const std::span bytes{reinterpret_cast<const unsigned char*>(text.data()), text.size()};
    const std::optional<glm::ivec2> size = size_of_picture(bytes);
    if (!size) {
        throw FileError(file.string(), {}, "it is not a PNG or a JPEG that can be read");
    }
    if (std::max(size->x, size->y) > max_image_side) {
        throw FileError(file.string(), {},
                        fmt::format("it is {} by {} pixels, and a side may have at most {}", size->x, size->y,
                                    max_image_side));
    }
    std::optional<Picture> picture = decode_picture(bytes);
    if (!picture) {
        throw FileError(file.string(), {}, "it is damaged");
    }
    return std::move(*picture);
}

}  // namespace fulcrum
