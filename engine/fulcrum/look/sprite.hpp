#pragma once

#include <fulcrum/look/skin.hpp>
#include <fulcrum/look/sprite_animation.hpp>

#include <array>

namespace fulcrum {

/// A rectangle of a picture, in pixels from its top left. It lies wholly inside.
struct Cutout {
    std::shared_ptr<const Picture> picture;
    glm::ivec2 corner{0};
    glm::ivec2 size{1};
    std::optional<std::uint32_t> key;  ///< Pixels of this colour, 0xRRGGBB, are transparent.

    static Cutout whole(std::shared_ptr<const Picture> picture);
    /// Chequered, for what cannot be shown.
    static Cutout placeholder();

    Cutout part(glm::ivec2 from, glm::ivec2 extent) const { return {picture, corner + from, extent, key}; }

    /// sRGB and alpha, with the key taken out. `pixel` is from its own top left.
    std::array<std::uint8_t, 4> at(glm::ivec2 pixel) const;
};

/// What a quad shows: one cutout, or several in turn as the scene's time goes by.
struct SpriteFace {
    std::vector<Cutout> steps;
    FrameTimes times{};

    const Cutout& at(double time) const { return steps[times.step_at(time)]; }
};

/// A rectangle in the plane z = 0 of its batch.
struct SpriteQuad {
    vec2 low{0};
    vec2 high{1};
    std::uint32_t face = 0;
    /// As a PaintedTile's.
    bool flip_x = false;
    bool flip_y = false;
    bool flip_diagonal = false;

    /// The place in the face that shows at a place in the quad. Both run from 0 to 1 from the top left.
    vec2 place_in_face(vec2 in_quad) const;
};

/// How a batch is shown. docs/sprites.md explains each.
struct SpriteStyle {
    enum class Facing : std::uint8_t {
        fixed,
        viewer,
        viewer_and_heading,  ///< It is also mirrored while its own +x points to the viewer's left.
    };

    float order = 0;
    bool pixel_art = true;
    vec2 parallax{1};
    vec2 parallax_origin{0};
    Facing facing = Facing::fixed;
    vec2 repeats{1};            ///< How many times a face fits into its quad, from the top left.
    glm::bvec2 endless{false};  ///< Along x and along y, the repeats go on beyond the quad.
};

/// Quads in the order of drawing. Their units are any that PosedSprites::scale turns into metres.
struct SpriteBatch {
    /// Quads that follow one another and lie close, to be culled together.
    struct Chunk {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
        vec2 low{0};
        vec2 high{0};
    };

    SpriteStyle style;
    std::vector<SpriteFace> faces;
    std::vector<SpriteQuad> quads;
    std::vector<Chunk> chunks;
    vec2 low{0};  ///< Of all the quads.
    vec2 high{0};

    /// Keeps the chunks and the bounds up to date.
    void add(const SpriteQuad& quad);
};

/// Without parallax or endless repeats, in the frame that `posed.pose` is given in.
Aabb bounds(const PosedSprites& posed);

/// How far along the ray it meets a pixel that is not transparent, from either side. Likewise.
std::optional<float> raycast(const PosedSprites& posed, const Ray& ray);

/// Where it stands among solids in 2D, as a z: its order decides, and at order 0 whether it is a character's.
float flat_depth(const PosedSprites& posed);

/// How far parallax moves it in 2D, when this point is in the middle of the view.
vec2 parallax_shift(const PosedSprites& posed, vec2 view_centre);

}  // namespace fulcrum
