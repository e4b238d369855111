#include <fulcrum/base/text.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/import/pictures.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <limits>

namespace fulcrum::importing {
namespace {

constexpr int rgba = 4;

std::span<const unsigned char> raw_bytes(const std::string& bytes) {
    return {reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()};
}

/// Older maps often use BMP, which levels do not. Nothing if it is none of the three.
std::optional<ivec2> size_of_image(const std::string& bytes) {
    ivec2 size{0};
    const bool is_bitmap = bytes.starts_with("BM") &&
                           stbi_info_from_memory(raw_bytes(bytes).data(), static_cast<int>(bytes.size()),
                                                 &size.x, &size.y, nullptr) != 0;
    return is_bitmap ? ivec2{size.x, std::abs(std::max(size.y, -std::numeric_limits<int>::max()))}
                     : size_of_picture(raw_bytes(bytes));
}

std::string converted_to_png(const std::string& bytes) {
    std::string png;
    if (const std::optional<Picture> decoded = decode_picture(raw_bytes(bytes))) {
        const auto add = [](void* text, void* data, int count) {
            static_cast<std::string*>(text)->append(static_cast<const char*>(data),
                                                    static_cast<std::size_t>(count));
        };
        stbi_write_png_to_func(add, &png, decoded->width, decoded->height, rgba, decoded->pixels.data(), 0);
    }
    return png;
}

std::vector<bool> opaque_pixels(const MapImage& picture) {
    const std::optional<Picture> decoded = decode_picture(raw_bytes(picture.bytes));
    std::vector<bool> opaque(static_cast<std::size_t>(picture.size.x) *
                             static_cast<std::size_t>(picture.size.y));
    const bool is_whole = decoded && decoded->pixels.size() == opaque.size() * rgba;
    for (std::size_t index = 0; is_whole && index < opaque.size(); ++index) {
        const auto pixel = std::span{decoded->pixels}.subspan(index * rgba, rgba);
        const auto color = static_cast<std::uint32_t>((pixel[0] << 16) | (pixel[1] << 8) | pixel[2]);
        opaque[index] = pixel[3] >= 128 && color != picture.key_color;
    }
    return opaque;
}

}  // namespace

bool Cut::shows() const {
    return picture != nullptr && picture->is_usable() && std::min(size.x, size.y) > 0 &&
           std::min(corner.x, corner.y) >= 0 && corner.x < picture->size.x && corner.y < picture->size.y;
}

const MapImage& Pictures::open(const Tree& path, std::optional<std::uint32_t> key_color) {
    const std::filesystem::path file = path.origin.resolve(path.text());
    const auto [place, is_new] = pictures_.try_emplace({file.string(), key_color});
    MapImage& picture = place->second;
    if (!is_new) {
        return picture;
    }
    picture = {.file = file, .name = file.filename().string(), .key_color = key_color};
    std::error_code unreadable;
    std::string fault = "is missing";
    if (std::filesystem::is_regular_file(file, unreadable)) {
        try {
            take(picture, read_file(file), path.origin);
            return picture;
        } catch (const FileError& error) {
            fault = "cannot be used: " + error.diagnostics().front().cause;
        }
    }
    report_.warnings.push_back(
        path.origin.warning(fmt::format("the image {} {}", backticked(path.text()), fault)));
    return picture;
}

const MapImage& Pictures::embed(const std::string& name, std::string bytes, const Origin& origin,
                                std::optional<std::uint32_t> key_color) {
    // No path has a zero byte, so this key is no file's.
    MapImage& picture = pictures_[{'\0' + std::to_string(pictures_.size()), key_color}];
    picture = {.name = name, .key_color = key_color};
    try {
        take(picture, std::move(bytes), origin);
    } catch (const FileError& error) {
        report_.warnings.push_back(origin.warning(fmt::format(
            "the image {} cannot be used: {}", backticked(name), error.diagnostics().front().cause)));
    }
    return picture;
}

void Pictures::take(MapImage& picture, std::string bytes, const Origin& origin) {
    const ivec2 size = size_of_image(bytes).value_or(ivec2{0});
    if (std::min(size.x, size.y) <= 0) {
        origin.fail("it is not PNG, JPEG or BMP");
    }
    if (std::max(size.x, size.y) > max_image_side) {
        origin.fail(fmt::format("it is over {} pixels across", max_image_side));
    }
    pixels_ +=
        std::max(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), bytes.size() / rgba);
    if (pixels_ > import_limits::pixels) {
        origin.fail(
            fmt::format("the map's images come to over {} Mi pixels", import_limits::pixels / mebibyte));
    }
    const bool is_jpeg = bytes.starts_with("\xff\xd8");
    if (!is_jpeg && !bytes.starts_with("\x89PNG")) {
        bytes = converted_to_png(bytes);
        picture.file.clear();
    }
    if (bytes.empty()) {
        origin.fail("it is damaged");
    }
    const std::string extension = lower_case(std::filesystem::path(picture.name).extension().string());
    if (is_jpeg ? extension != ".jpg" && extension != ".jpeg" : extension != ".png") {
        picture.name = std::filesystem::path(picture.name).stem().string() + (is_jpeg ? ".jpg" : ".png");
        picture.file.clear();
    }
    picture.size = size;
    picture.bytes = std::move(bytes);
}

std::vector<vec2> Pictures::opaque_outline(const Cut& cut) {
    if (!cut.shows()) {
        return {};
    }
    const MapImage& picture = *cut.picture;
    if (!opaque_.contains(&picture)) {
        opaque_[&picture] = opaque_pixels(picture);
    }
    const std::vector<bool>& opaque = opaque_[&picture];
    const ivec2 size = glm::min(cut.size, picture.size - cut.corner);
    std::vector<vec2> ends;
    for (int y = 0; y < size.y; ++y) {
        const auto row = opaque.begin() + std::ptrdiff_t{cut.corner.y + y} * picture.size.x + cut.corner.x;
        int left = 0;
        int right = size.x;
        while (left < right && !row[left]) {
            ++left;
        }
        while (left < right && !row[right - 1]) {
            --right;
        }
        if (left < right) {
            ends.insert(ends.end(), {vec2{left, y}, vec2{right, y}, vec2{left, y + 1}, vec2{right, y + 1}});
        }
    }
    return ends.empty() ? ends : convex_outline(ends);
}

}  // namespace fulcrum::importing
