#include "picture.hpp"

#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>
#include <stdexcept>
#include <unordered_set>

namespace fulcrum::test {

namespace {

constexpr int channels = 3;

}  // namespace

Picture Picture::load(const std::filesystem::path& file) {
    Picture picture;
    const std::unique_ptr<stbi_uc, void (*)(void*)> bytes{
        stbi_load(file.c_str(), &picture.width, &picture.height, nullptr, channels), stbi_image_free};
    if (!bytes) {
        throw std::runtime_error(file.string() + " is not a picture");
    }
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    const stbi_uc* next = bytes.get();
    for (std::uint32_t& pixel : picture.pixels) {
        for (int channel = 0; channel < channels; ++channel) {
            pixel = pixel << 8U | *next++;
        }
    }
    return picture;
}

void Picture::save(const std::filesystem::path& png_file) const {
    std::vector<std::uint8_t> bytes;
    for (const std::uint32_t pixel : pixels) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            bytes.push_back(static_cast<std::uint8_t>(pixel >> shift));
        }
    }
    if (stbi_write_png(png_file.c_str(), width, height, channels, bytes.data(), width * channels) == 0) {
        throw std::runtime_error("cannot write " + png_file.string());
    }
}

std::size_t Picture::count_colors() const {
    return std::unordered_set<std::uint32_t>(pixels.begin(), pixels.end()).size();
}

}  // namespace fulcrum::test
