#pragma once

#include <fulcrum/look/skin.hpp>
#include <fulcrum/rig/skeleton.hpp>

#include <vector>

namespace fulcrum::detail {

/// A tube along y with closed ends, through rounded cross-sections.
struct Loft {
    struct Ring {
        float y = 0;
        vec2 half{0};           ///< Along x and z.
        float z = 0;            ///< Of its middle.
        std::size_t paint = 0;  ///< Of the band from here to the next ring.
    };

    /// The tube passes to this bone between `y - ease` and `y + ease`.
    struct Joint {
        BoneIndex bone = 0;
        float y = 0;
        float ease = 0;
    };

    mat4 frame{1};  ///< It may mirror.
    BoneIndex bone = 0;
    std::vector<Joint> joints;  ///< In rising y, as the rings are.
    std::vector<Ring> rings;
    int sides = 12;
    float squareness = 2;  ///< 2 is an ellipse, and more is nearer to a rectangle.
};

/// A rounded rectangle that stands out from a unit sphere, round the sphere's +z.
struct Plate {
    mat4 frame{1};  ///< Of the sphere. It may stretch.
    BoneIndex bone = 0;
    vec2 half{0};  ///< In radians.
    float rise = 0;
    std::size_t paint = 0;
    float squareness = 3;
    int rings = 4;
    int sides = 24;
};

/// Builds a smooth skin out of simple forms. Its joints are the bones that the forms name.
class Sculptor {
public:
    /// The forms' `paint` counts in these.
    explicit Sculptor(std::vector<Finish> paints);

    void add(const Loft& loft);
    void add(const Plate& plate);

    Skin finish(std::size_t bones) &&;

private:
    /// Joins the last two rings of vertices.
    void stitch(int sides, std::size_t paint, bool mirrored);
    /// Closes the ring that starts at `first` with a fan. It faces along the form unless `reversed`.
    void cap(std::uint32_t first, int sides, std::size_t paint, bool reversed);
    void add_triangle(std::array<std::uint32_t, 3> corners, std::size_t paint, bool reversed);

    Skin skin_;
    std::vector<Finish> paints_;
    std::vector<std::vector<std::uint32_t>> painted_;
};

}  // namespace fulcrum::detail
