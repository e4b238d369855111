#pragma once

#include <cstdint>

namespace fulcrum {

/// sRGB, with each channel in [0, 1].
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    /// From 0xRRGGBB.
    static constexpr Color hex(std::uint32_t rgb, float alpha = 1) {
        const auto channel = [rgb](unsigned shift) {
            return static_cast<float>((rgb >> shift) & 0xffU) / 255;
        };
        return {channel(16), channel(8), channel(0), alpha};
    }

    constexpr Color shaded(float factor) const { return {r * factor, g * factor, b * factor, a}; }
    constexpr Color faded(float alpha) const { return {r, g, b, alpha}; }

    friend bool operator==(const Color&, const Color&) = default;
};

}  // namespace fulcrum
