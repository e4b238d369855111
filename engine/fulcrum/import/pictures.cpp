#include <fulcrum/base/text.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/import/pictures.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <algorithm>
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

std::string png_of(const Picture& picture) {
    std::string png;
    const auto add = [](void* text, void* data, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(count));
    };
    stbi_write_png_to_func(add, &png, picture.width, picture.height, rgba, picture.pixels.data(), 0);
    return png;
}

/// Null outside the picture, and for its key colour.
const unsigned char* pixel_at(const Picture& decoded, ivec2 place, const MapImage& image) {
    if (place.x >= decoded.width || place.y >= decoded.height) {
        return nullptr;
    }
    const unsigned char* pixel =
        decoded.pixels.data() + (std::ptrdiff_t{place.y} * decoded.width + place.x) * rgba;
    const auto color = static_cast<std::uint32_t>((pixel[0] << 16) | (pixel[1] << 8) | pixel[2]);
    return color != image.key_color ? pixel : nullptr;
}

std::vector<bool> opaque_pixels(const MapImage& image) {
    const Picture decoded = decode_picture(raw_bytes(image.bytes)).value_or(Picture{});
    std::vector<bool> opaque;
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const unsigned char* pixel = pixel_at(decoded, {x, y}, image);
            opaque.push_back(pixel != nullptr && pixel[3] >= 128);
        }
    }
    return opaque;
}

}  // namespace

bool Cut::shows() const {
    return picture != nullptr && picture->is_usable() && std::min(size.x, size.y) > 0 &&
           std::min(corner.x, corner.y) >= 0 && corner.x < picture->size.x && corner.y < picture->size.y;
}

const MapImage& Pictures::open(const Tree& path, const Origin& base, std::optional<std::uint32_t> key_color) {
    const std::filesystem::path file = base.resolve(path.text());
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
        const std::optional<Picture> decoded = decode_picture(raw_bytes(bytes));
        bytes = decoded ? png_of(*decoded) : "";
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

const MapImage& Pictures::strip(std::span<const Cut> cuts, const Origin& origin) {
    const ivec2 size = cuts.front().size;
    Picture strip;
    strip.width = size.x * static_cast<int>(cuts.size());
    strip.height = size.y;
    strip.pixels.resize(static_cast<std::size_t>(strip.width) * static_cast<std::size_t>(strip.height) *
                        rgba);
    std::map<const MapImage*, Picture> decoded;
    int left = 0;
    for (const Cut& cut : cuts) {
        if (!decoded.contains(cut.picture)) {
            decoded[cut.picture] = decode_picture(raw_bytes(cut.picture->bytes)).value_or(Picture{});
        }
        const Picture& source = decoded[cut.picture];
        for (int index = 0; index < size.x * size.y; ++index) {
            const ivec2 place{index % size.x, index / size.x};
            const ivec2 from = cut.corner + ivec2{(vec2{place} + 0.5F) * vec2{cut.size} / vec2{size}};
            if (const unsigned char* pixel = pixel_at(source, from, *cut.picture)) {
                std::copy_n(pixel, rgba,
                            strip.pixels.begin() +
                                (std::ptrdiff_t{place.y} * strip.width + left + place.x) * rgba);
            }
        }
        left += size.x;
    }
    const std::string stem = std::filesystem::path(cuts.front().picture->name).stem().string();
    return embed(stem + "-frames.png", png_of(strip), origin);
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
    scanned_ += static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    if (scanned_ > 4 * import_limits::pixels) {
        return {};
    }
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
