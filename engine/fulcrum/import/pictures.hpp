#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/import/report.hpp>
#include <fulcrum/import/tree.hpp>

#include <cstdint>
#include <optional>

namespace fulcrum::importing {

using glm::ivec2;

/// An image that a map uses.
struct MapImage {
    std::filesystem::path file;  ///< Empty if it is embedded, or was converted.
    std::string name;            ///< For a copy of it, with the extension that suits `bytes`.
    std::string bytes;           ///< PNG or JPEG. Empty if it cannot be used.
    ivec2 size{0};
    std::optional<std::uint32_t> key_color;  ///< 0xRRGGBB, which stands for transparent.

    bool is_usable() const { return !bytes.empty(); }
};

/// A rectangle of a picture, in pixels.
struct Cut {
    const MapImage* picture = nullptr;
    ivec2 corner{0};
    ivec2 size{0};

    /// Whether there is anything to draw.
    bool shows() const;
};

/// The pictures of one import, each read once. One that cannot be used is a warning.
class Pictures {
public:
    explicit Pictures(ImportReport& report) : report_(report) {}

    /// `path` is the text that names it, which starts from the folder of `base`.
    const MapImage& open(const Tree& path, const Origin& base, std::optional<std::uint32_t> key_color = {});
    const MapImage& embed(const std::string& name, std::string bytes, const Origin& origin,
                          std::optional<std::uint32_t> key_color = {});

    /// The cuts side by side, each stretched to the size of the first. They must all show, and fit in one
    /// image.
    const MapImage& strip(std::span<const Cut> cuts, const Origin& origin);

    /// The convex outline of what is opaque, from the cut's corner. Empty if that is not known.
    std::vector<vec2> opaque_outline(const Cut& cut);

private:
    void take(MapImage& picture, std::string bytes, const Origin& origin);

    ImportReport& report_;
    std::map<std::pair<std::string, std::optional<std::uint32_t>>, MapImage> pictures_;
    std::map<const MapImage*, std::vector<bool>> opaque_;
    std::size_t pixels_ = 0;
    std::size_t scanned_ = 0;  ///< Cuts may overlap, so this can pass `pixels_`.
};

}  // namespace fulcrum::importing
