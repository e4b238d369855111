#include <fulcrum/look/playfield.hpp>
#include <fulcrum/look/sprite.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

Picture chequered_picture() {
    constexpr int side = 16;
    constexpr int square = 4;
    constexpr std::array<std::uint8_t, 4> bright{235, 60, 220, 255};
    constexpr std::array<std::uint8_t, 4> dark{45, 35, 60, 255};
    Picture picture{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto& color = (x / square + y / square) % 2 == 0 ? bright : dark;
            picture.pixels.insert(picture.pixels.end(), color.begin(), color.end());
        }
    }
    return picture;
}

bool lies_between(vec2 point, vec2 low, vec2 high) {
    return point.x >= low.x && point.y >= low.y && point.x <= high.x && point.y <= high.y;
}

bool shows_at(const SpriteBatch& batch, const SpriteQuad& quad, vec2 point) {
    constexpr int faintest = 16;
    if (!lies_between(point, quad.low, quad.high)) {
        return false;
    }
    const vec2 in_quad = vec2{point.x - quad.low.x, quad.high.y - point.y} / (quad.high - quad.low);
    const vec2 in_face = quad.place_in_face(glm::fract(in_quad * batch.style.repeats));
    const Cutout& cutout = batch.faces[quad.face].steps.front();
    return cutout.at(glm::clamp(glm::ivec2{in_face * vec2{cutout.size}}, {0, 0}, cutout.size - 1))[3] >=
           faintest;
}

}  // namespace

Cutout Cutout::whole(std::shared_ptr<const Picture> picture) {
    const glm::ivec2 size{picture->width, picture->height};
    return {std::move(picture), {0, 0}, size};
}

Cutout Cutout::placeholder() {
    static const auto chequered = std::make_shared<const Picture>(chequered_picture());
    return whole(chequered);
}

std::array<std::uint8_t, 4> Cutout::at(glm::ivec2 pixel) const {
    const glm::ivec2 place = corner + pixel;
    const std::uint8_t* bytes =
        &picture->pixels[4 * (static_cast<std::size_t>(place.y) * picture->width + place.x)];
    const std::uint32_t rgb = std::uint32_t{bytes[0]} << 16U | std::uint32_t{bytes[1]} << 8U | bytes[2];
    return {bytes[0], bytes[1], bytes[2], key == rgb ? std::uint8_t{0} : bytes[3]};
}

vec2 SpriteQuad::place_in_face(vec2 in_quad) const {
    const vec2 unflipped{flip_x ? 1 - in_quad.x : in_quad.x, flip_y ? 1 - in_quad.y : in_quad.y};
    return flip_diagonal ? vec2{unflipped.y, unflipped.x} : unflipped;
}

void SpriteBatch::add(const SpriteQuad& quad) {
    constexpr std::uint32_t chunk_size = 32;
    // A step to the left is the start of the next row, which would make the chunk as wide as the layer.
    if (chunks.empty() || chunks.back().count == chunk_size || quad.high.x < chunks.back().low.x) {
        chunks.push_back({static_cast<std::uint32_t>(quads.size()), 0, quad.low, quad.high});
    }
    Chunk& chunk = chunks.back();
    ++chunk.count;
    chunk.low = glm::min(chunk.low, quad.low);
    chunk.high = glm::max(chunk.high, quad.high);
    low = quads.empty() ? quad.low : glm::min(low, quad.low);
    high = quads.empty() ? quad.high : glm::max(high, quad.high);
    quads.push_back(quad);
}

Aabb bounds(const PosedSprites& posed) {
    const SpriteBatch& batch = *posed.batch;
    const vec3 centre = posed.pose.to_world(vec3{(batch.low + batch.high) / 2.0F * posed.scale, 0});
    const vec2 half = (batch.high - batch.low) / 2.0F * posed.scale;
    const vec3 reach =
        glm::abs(posed.pose.rotation * x_axis * half.x) + glm::abs(posed.pose.rotation * y_axis * half.y);
    return {centre - reach, centre + reach};
}

std::optional<float> raycast(const PosedSprites& posed, const Ray& ray) {
    const vec3 origin = posed.pose.to_local(ray.origin);
    const vec3 direction = glm::conjugate(posed.pose.rotation) * ray.direction;
    const float distance = direction.z != 0 ? -origin.z / direction.z : -1;
    if (distance < 0 || distance > ray.length) {
        return std::nullopt;
    }
    const vec2 point = vec2{origin + direction * distance} / posed.scale;
    const SpriteBatch& batch = *posed.batch;
    for (const SpriteBatch::Chunk& chunk : batch.chunks) {
        const auto first = batch.quads.begin() + chunk.first;
        const auto is_hit = [&](const SpriteQuad& quad) { return shows_at(batch, quad, point); };
        if (lies_between(point, chunk.low, chunk.high) && std::any_of(first, first + chunk.count, is_hit)) {
            return distance;
        }
    }
    return std::nullopt;
}

float flat_depth(const PosedSprites& posed) {
    constexpr float clearance = 10;
    constexpr float depth_per_order = 0.008F;
    const float order = posed.batch->style.order;
    if (order == 0) {
        const bool is_worn = posed.pose.position.z > playfield::pictures;
        return is_worn ? playfield::characters + clearance / 2 : playfield::pictures;
    }
    return (order < 0 ? -playfield::pictures : playfield::characters + clearance) + order * depth_per_order;
}

vec2 parallax_shift(const PosedSprites& posed, vec2 view_centre) {
    const SpriteStyle& style = posed.batch->style;
    return (1.0F - style.parallax) * (view_centre - vec2{posed.pose.position} - style.parallax_origin);
}

}  // namespace fulcrum
