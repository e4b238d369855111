#pragma once

#include <fulcrum/base/random.hpp>
#include <fulcrum/look/draw_list.hpp>

#include <span>

namespace fulcrum {

/// Models one piece of scenery for either space: faceted in 3D, and in 2D as cut-outs, each in front of the
/// last. It makes only hulls, so any amount of scenery is drawn in one batch.
class Clay {
public:
    /// What is modelled is stretched by `scale`, and then put at `pose`.
    Clay(DrawList& list, Space space, const Pose& pose, vec3 scale, std::uint32_t seed);

    bool is_flat() const { return flat_; }
    /// From -most to most.
    float stray(float most) { return random_.between(-most, most); }

    /// A rounded mass, with a flat bottom where it would reach below y = 0.
    void lump(vec3 centre, float radius, float half_height, const Material& material);
    /// The same, with a few sharp corners.
    void boulder(vec3 centre, float radius, float half_height, const Material& material);
    /// A trunk, or with no radius at one end a cone. Its ends are level.
    void taper(vec3 from, float from_radius, vec3 to, float to_radius, const Material& material,
               int sides = 6);
    /// A convex outline in x and y, which in 3D reaches from `back` to `front` in z.
    void slab(std::span<const vec2> outline, float back, float front, const Material& material);
    void block(vec3 low, vec3 high, const Material& material);

private:
    void mass(vec3 centre, vec2 radii, int corners, float roughness, const Material& material);
    void add_hull(std::span<const vec3> points, const Material& material);

    DrawList& list_;
    bool flat_;
    Pose pose_;
    vec3 scale_;
    Random random_;
    float front_ = 0;  ///< Of the cut-outs so far.
};

}  // namespace fulcrum
