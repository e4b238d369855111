#pragma once

#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/renderer.hpp>

#include <string>
#include <string_view>

namespace fulcrum {

/// High, and over the left shoulder of one who looks along -z.
inline constexpr vec3 to_sun{-0.55F, 0.72F, 0.423F};

/// What solids and skins share in one frame: the camera, the sun and the fog.
struct Lighting {
    Scene scene;
    Quality quality = Quality::fast;
    /// Both take points that are measured from the camera, which keeps a far-off level from shaking.
    mat4 to_clip{1};
    mat4 to_shadow{1};
    float shadow_texel = 0;
    int shadow_map_size = 0;
    GLuint shadow_map = 0;

    Lighting() = default;
    Lighting(const Scene& shown, float aspect, Quality wanted, GLuint shadows);

    bool side_on() const { return scene.space == Space::two_d; }

    /// How far back a box that is measured from the camera is, for sorting.
    float depth_of(const Aabb& box) const;

    /// SIDE_ON and FINE, for a shader.
    std::string defines() const;

    /// Puts a program in use, with all that it needs of this.
    void use(const gl::Program& program) const;
};

/// Goes before a fragment shader, and gives it `place`, `normal`, `to_sun` and in 3D `sunlit`, `daylight` and
/// `fogged`.
extern const std::string_view lighting_shader;

}  // namespace fulcrum
