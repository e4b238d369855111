#pragma once

#include <fulcrum/look/skin.hpp>

#include <filesystem>
#include <span>

namespace fulcrum {

/// The most pixels along a side of an image that is read by itself.
inline constexpr int max_image_side = 8192;

/// From its header alone. Nothing if it is not a PNG or a JPEG.
std::optional<glm::ivec2> size_of_picture(std::span<const unsigned char> bytes);

/// Nothing if it is damaged. Check its size first.
std::optional<Picture> decode_picture(std::span<const unsigned char> bytes);

/// Throws FileError if the file cannot be read, is not a sound PNG or JPEG, or is over the limit.
Picture load_picture(const std::filesystem::path& file);

}  // namespace fulcrum
