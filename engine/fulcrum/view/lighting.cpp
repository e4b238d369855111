#include <fulcrum/view/frustum.hpp>
#include <fulcrum/view/lighting.hpp>

#include <fmt/core.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace fulcrum {
namespace {

constexpr float least_shadow_radius = 20;
constexpr std::size_t most_drop_shadows = 2;

/// Declares what `use` sets for a fragment shader. A lamp is its place and 1 / range², then its colour. A
/// drop shadow is its top and 1 / radius², then its depth. Unused rows are zero: a software renderer pays far
/// more for a loop that it cannot unroll.
constexpr std::string_view lighting_values =
    "#define LIGHTING(as) as vec3 to_sun; as vec3 sun_light; as vec3 sky_light; as vec3 ground_light; "
    "as vec3 fog_color; as float fog_distance; as vec3 turf; as float time; "
    "as vec4 lamps[2 * LAMPS]; as vec4 drops[2 * DROPS];\n";

/// A software renderer pays for each lamp at every pixel, so it gets fewer where they count for little.
std::size_t most_lamps(const Lighting& lighting) {
    if (lighting.quality == Quality::fine) {
        return 16;
    }
    const std::size_t in_the_dark = lighting.side_on() ? 8 : 4;
    if (lighting.sky.lamp_gain < 0.25F) {
        return in_the_dark / 4;
    }
    return lighting.sky.lamp_gain < 0.75F ? in_the_dark / 2 : in_the_dark;
}

vec3 channels_of(Color color) {
    return {color.r, color.g, color.b};
}

/// Those that reach nearest to the subject. The last fade as others come to take their places.
std::vector<vec4> chosen_lamps(std::span<const Light> lights, const Lighting& lighting) {
    const Camera& camera = lighting.scene.camera;
    const Frustum seen{lighting.to_clip};
    const vec3 subject = lighting.side_on() ? vec3{0} : camera.forward() * lighting.scene.focus;
    std::vector<std::pair<float, Light>> found;
    for (Light light : lights) {
        light.at -= camera.pose.position;
        if (light.brightness > 0 && light.range > 0 &&
            seen.may_see({light.at - light.range, light.at + light.range})) {
            light.at.z = lighting.side_on() ? 0 : light.at.z;
            found.emplace_back(glm::distance(light.at, subject) - light.range / 2, light);
        }
    }
    std::ranges::stable_sort(found, {}, [](const auto& each) { return each.first; });
    const std::size_t count = std::min(found.size(), most_lamps(lighting));
    const float left_out = count < found.size() ? found[count].first : std::numeric_limits<float>::max();

    std::vector<vec4> lamps;
    for (const auto& [distance, light] : std::span{found}.first(count)) {
        constexpr float fading_distance = 3;
        const float presence = std::min((left_out - distance) / fading_distance, 1.0F);
        lamps.emplace_back(light.at, 1 / (light.range * light.range));
        lamps.emplace_back(channels_of(light.color) * (light.brightness * presence * lighting.sky.lamp_gain),
                           0);
    }
    lamps.resize(2 * most_lamps(lighting), vec4{0});
    return lamps;
}

}  // namespace

const Sky& sky_in(const DrawList& list) {
    return list.sky ? *list.sky : sky_of(Mood::day);
}

mat4 to_clip_from_eye(const Camera& camera, float aspect) {
    return camera.projection_matrix(aspect) * glm::mat4_cast(glm::conjugate(camera.pose.rotation));
}

float fog_distance_in(const Scene& scene, const Sky& sky) {
    return sky.fog_distance * std::max(1.0F, scene.focus / 20);
}

Lighting::Lighting(const DrawList& list, const Scene& shown, float aspect, Quality wanted, GLuint shadows)
    : scene(shown), quality(wanted), sky(sky_in(list)), to_clip(to_clip_from_eye(scene.camera, aspect)),
      shadow_map_size(quality == Quality::fine ? 2048 : 768), shadow_map(shadows) {
    // The map grows in jumps and moves by whole texels, so that the edges of shadows do not crawl.
    const float doublings = std::ceil(std::log2(std::max(1.5F * scene.focus / least_shadow_radius, 1.0F)));
    const float radius = least_shadow_radius * std::exp2(doublings);
    shadow_texel = 2 * radius / static_cast<float>(shadow_map_size);

    const mat4 to_light = glm::lookAt(vec3{0}, -sky.to_sun, y_axis);
    const vec3 eye = mat3{to_light} * scene.camera.pose.position;
    const vec3 ahead = mat3{to_light} * scene.camera.forward() * std::max(scene.focus, radius * 0.6F);
    const vec3 centre = glm::round((eye + ahead) / shadow_texel) * shadow_texel - eye;
    const float depth = 4 * radius;
    to_shadow =
        glm::translate(glm::ortho(-radius, radius, -radius, radius, -depth, depth), -centre) * to_light;

    lamps = chosen_lamps(list.lights, *this);
    for (const DropShadow& drop : list.drop_shadows) {
        drops.emplace_back(drop.from - scene.camera.pose.position, 1 / (drop.radius * drop.radius));
        drops.emplace_back(drop.drop);
    }
    drops.resize(2 * most_drop_shadows, vec4{0});
}

float Lighting::depth_of(const Aabb& box) const {
    return side_on() ? -box.high.z : glm::dot(box.centre(), scene.camera.forward());
}

std::string Lighting::defines() const {
    const bool has_second_drop = drops.back() != vec4{0};
    return fmt::format("#define SIDE_ON {:d}\n#define FINE {:d}\n#define LAMPS {}\n#define DROPS {}\n"
                       "#define RELAYED {:d}\n{}",
                       side_on(), quality == Quality::fine, most_lamps(*this), has_second_drop ? 2 : 1,
                       quality == Quality::fast && gl::is_software(), lighting_values);
}

void Lighting::use(const gl::Program& program) const {
    program.use();
    program.set("to_clip", to_clip);
    program.set("to_shadow", to_shadow);
    program.set("shadow_texel", shadow_texel);
    program.set("to_sun", sky.to_sun);
    program.set("sun_light", sky.sun_light);
    program.set("sky_light", side_on() ? sky.flat_light : sky.sky_light);
    program.set("ground_light", sky.ground_light);
    program.set("turf", channels_of(sky.turf));
    program.set("fog_color", channels_of(sky.haze));
    program.set("fog_distance", fog_distance_in(scene, sky));
    // Whatever moves with it repeats in this time, and a float keeps its precision.
    program.set("time", static_cast<float>(std::fmod(scene.time, 200 * double{pi})));
    program.set("lamps", lamps);
    program.set("drops", drops);
    glBindTexture(GL_TEXTURE_2D, shadow_map);
}

}  // namespace fulcrum
