#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace fulcrum::test {

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels;  ///< 0xRRGGBB, row by row from the top.

    /// Throws std::runtime_error if the file is not a picture.
    static Picture load(const std::filesystem::path& file);
    void save(const std::filesystem::path& png_file) const;

    std::uint32_t at(int x, int y) const { return pixels.at(static_cast<std::size_t>(y) * width + x); }
    std::size_t count_colors() const;

    friend bool operator==(const Picture&, const Picture&) = default;
};

}  // namespace fulcrum::test
