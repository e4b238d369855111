#include <fulcrum/view/backdrop.hpp>
#include <fulcrum/view/lighting.hpp>

#include <fmt/core.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float least_shadow_radius = 20;
constexpr float least_fog_distance = 110;  ///< Where half of the colour is lost.

}  // namespace

Lighting::Lighting(const Scene& shown, float aspect, Quality wanted, GLuint shadows)
    : scene(shown), quality(wanted), to_clip(scene.camera.projection_matrix(aspect) *
                                             glm::mat4_cast(glm::conjugate(scene.camera.pose.rotation))),
      shadow_map_size(quality == Quality::fine ? 2048 : 1024), shadow_map(shadows) {
    // The map grows in jumps and moves by whole texels, so that the edges of shadows do not crawl.
    const float doublings = std::ceil(std::log2(std::max(1.5F * scene.focus / least_shadow_radius, 1.0F)));
    const float radius = least_shadow_radius * std::exp2(doublings);
    shadow_texel = 2 * radius / static_cast<float>(shadow_map_size);

    const mat4 to_light = glm::lookAt(vec3{0}, -to_sun, y_axis);
    const vec3 eye = mat3{to_light} * scene.camera.pose.position;
    const vec3 ahead = mat3{to_light} * scene.camera.forward() * std::max(scene.focus, radius * 0.6F);
    const vec3 centre = glm::round((eye + ahead) / shadow_texel) * shadow_texel - eye;
    const float depth = 4 * radius;
    to_shadow =
        glm::translate(glm::ortho(-radius, radius, -radius, radius, -depth, depth), -centre) * to_light;
}

float Lighting::depth_of(const Aabb& box) const {
    return side_on() ? -box.high.z : glm::dot(box.centre(), scene.camera.forward());
}

std::string Lighting::defines() const {
    return fmt::format("#define SIDE_ON {:d}\n#define FINE {:d}\n", side_on(), quality == Quality::fine);
}

void Lighting::use(const gl::Program& program) const {
    program.use();
    program.set("to_clip", to_clip);
    program.set("to_shadow", to_shadow);
    program.set("shadow_texel", shadow_texel);
    program.set("to_sun", to_sun);
    program.set("fog_color", vec3{haze_color.r, haze_color.g, haze_color.b});
    program.set("fog_distance", std::max(least_fog_distance, 5 * scene.focus));
    glBindTexture(GL_TEXTURE_2D, shadow_map);
}

const std::string_view lighting_shader = R"glsl(
in vec3 place;
in vec3 normal;
in vec3 in_shadow_map;

uniform vec3 to_sun;
uniform vec3 fog_color;
uniform float fog_distance;
uniform sampler2DShadow shadow_map;

#if !SIDE_ON
float sunlit() {
#if FINE
    vec2 texel = 0.7 / vec2(textureSize(shadow_map, 0));
    float light = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 offset = (vec2(corner % 2, corner / 2) * 2.0 - 1.0) * texel;
        light += texture(shadow_map, in_shadow_map + vec3(offset, 0)) / 4.0;
    }
#else
    float light = texture(shadow_map, in_shadow_map);
#endif
    vec3 outward = abs(in_shadow_map - 0.5);
    return max(light, clamp(max(max(outward.x, outward.y), outward.z) * 12.0 - 5.0, 0.0, 1.0));
}

// `sun` is how much of it reaches the place.
vec3 daylight(vec3 facing, float sun) {
    const vec3 sun_light = vec3(0.50, 0.42, 0.27);
    const vec3 sky_light = vec3(0.66, 0.69, 0.80);
    const vec3 ground_light = vec3(0.62, 0.54, 0.54);
    vec3 light = mix(ground_light, sky_light, facing.y * 0.5 + 0.5) + 0.04 * facing.z;
    return light + sun_light * max(dot(facing, to_sun), 0.0) * sun;
}

vec3 fogged(vec3 lit) {
    float squared = dot(place, place);
    return mix(lit, fog_color, squared / (squared + fog_distance * fog_distance));
}
#endif
)glsl";

}  // namespace fulcrum
