#include <fulcrum/view/sprite_layout.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

using glm::dvec2;

double pixel_size(const Camera& camera, const PixelRect& rect) {
    return double{camera.height} / std::max(rect.size.y, 1);
}

/// Not at a half, which round figures fall on, and where the last bit of a float would then decide.
dvec2 nearest_pixel(dvec2 pixels) {
    constexpr double turning_point = 0.487;
    return glm::floor(pixels + turning_point);
}

/// The view's centre in pixels, once its corner has been put on a whole one.
dvec2 centre_on_grid(const Camera& camera, const PixelRect& rect) {
    const dvec2 half = dvec2{rect.size} / 2.0;
    return nearest_pixel(dvec2{camera.pose.position} / pixel_size(camera, rect) - half) + half;
}

SpritePlane flat_plane(const PosedSprites& posed, const Camera& camera, const PixelRect& rect) {
    const SpriteBatch& batch = *posed.batch;
    SpritePlane plane{.posed = &posed,
                      .across = posed.pose.rotation * x_axis * posed.scale.x,
                      .up = posed.pose.rotation * y_axis * posed.scale.y};
    plane.across.z = 0;
    plane.up.z = 0;
    const dvec2 shift{parallax_shift(posed, vec2{camera.pose.position})};
    dvec2 place = dvec2{posed.pose.position} + shift - dvec2{camera.pose.position};
    if (batch.style.pixel_art) {
        // Rounded in the world and not on the screen, so that what stands still keeps its place in the level.
        const double pixel = pixel_size(camera, rect);
        const dvec2 to_corner{plane.at({batch.low.x, batch.high.y})};
        const dvec2 corner = nearest_pixel((dvec2{posed.pose.position} + to_corner) / pixel);
        place = (corner + nearest_pixel(shift / pixel) - centre_on_grid(camera, rect)) * pixel - to_corner;
    }
    plane.origin = {vec2{place}, flat_depth(posed) - camera.pose.position.z};
    return plane;
}

SpritePlane upright_plane(const PosedSprites& posed, const Camera& camera) {
    using Facing = SpriteStyle::Facing;
    const Facing facing = posed.batch->style.facing;
    vec3 across = posed.pose.rotation * x_axis;
    vec3 up = posed.pose.rotation * y_axis;
    if (facing != Facing::fixed) {
        // Running straight toward the viewer or away, it does not flicker from side to side.
        constexpr float leeway = 0.1F;
        const bool heads_left =
            facing == Facing::viewer_and_heading && glm::dot(across, camera.right()) < -leeway;
        across = direction_or(horizontal(camera.right()), x_axis) * (heads_left ? -1.0F : 1.0F);
        up = y_axis;
    }
    return {&posed, posed.pose.position - camera.pose.position, across * posed.scale.x, up * posed.scale.y};
}

/// Those that are drawn first are less. In 3D, order decides among pictures that share a plane.
std::pair<float, float> drawing_rank(const SpritePlane& plane, Space space) {
    const float order = plane.posed->batch->style.order;
    if (space == Space::two_d) {
        return {order, plane.origin.z};
    }
    constexpr float same_plane = 0.01F;
    const vec3 normal = direction_or(glm::cross(plane.across, plane.up), z_axis);
    return {-std::round(std::abs(glm::dot(normal, plane.origin)) / same_plane), order};
}

}  // namespace

Aabb SpritePlane::bounds(vec2 low, vec2 high) const {
    const vec3 centre = at((low + high) / 2.0F);
    const vec2 half = (high - low) / 2.0F;
    const vec3 reach = glm::abs(across) * half.x + glm::abs(up) * half.y;
    return {centre - reach, centre + reach};
}

Scene with_whole_pixels(Scene scene, std::span<const PosedSprites> sprites, const PixelRect& rect) {
    const auto is_pixel_art = [](const PosedSprites& posed) { return posed.batch->style.pixel_art; };
    if (scene.space == Space::two_d && std::ranges::any_of(sprites, is_pixel_art)) {
        vec3& position = scene.camera.pose.position;
        position = {vec2{centre_on_grid(scene.camera, rect) * pixel_size(scene.camera, rect)}, position.z};
    }
    return scene;
}

std::vector<SpritePlane> lay_out_sprites(std::span<const PosedSprites> sprites, const Scene& scene,
                                         const PixelRect& rect) {
    std::vector<SpritePlane> planes;
    planes.reserve(sprites.size());
    for (const PosedSprites& posed : sprites) {
        if (posed.tint.a > 0) {
            planes.push_back(scene.space == Space::two_d ? flat_plane(posed, scene.camera, rect)
                                                         : upright_plane(posed, scene.camera));
        }
    }
    std::ranges::stable_sort(planes, {},
                             [&scene](const SpritePlane& plane) { return drawing_rank(plane, scene.space); });
    return planes;
}

RepeatedQuad drawn_out(const SpriteQuad& quad, const SpritePlane& plane, const Scene& scene, float aspect) {
    const SpriteStyle& style = plane.posed->batch->style;
    const Camera& camera = scene.camera;
    const float reach =
        scene.space == Space::two_d ? glm::length(vec2{aspect, 1}) * camera.height / 2 : camera.far_plane;
    const vec2 period = (quad.high - quad.low) / style.repeats;
    RepeatedQuad made{quad, style.repeats};
    for (int axis = 0; axis < 2; ++axis) {
        const vec3 unit = axis == 0 ? plane.across : plane.up;
        if (!style.endless[axis] || length_squared(unit) == 0) {
            continue;
        }
        // In repeats from the quad's top left corner.
        const float start = axis == 0 ? quad.low.x : quad.high.y;
        const float nearest = (-glm::dot(plane.origin, unit) / length_squared(unit) - start) / period[axis];
        const float spread = reach / glm::length(unit) / period[axis];
        const float first = std::floor(nearest - spread);
        const float last = std::ceil(nearest + spread);
        made.quad.low[axis] = start + first * period[axis];
        made.quad.high[axis] = start + last * period[axis];
        made.repeats[axis] = last - first;
    }
    return made;
}

}  // namespace fulcrum
