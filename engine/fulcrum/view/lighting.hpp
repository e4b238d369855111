#pragma once

#include <fulcrum/look/sky.hpp>
#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/renderer.hpp>

#include <string>
#include <vector>

namespace fulcrum {

/// What solids and skins share in one frame: the camera, the sky, the lamps and the shadows.
struct Lighting {
    Scene scene;
    Quality quality = Quality::fast;
    Sky sky;
    /// Both take points that are measured from the camera, which keeps a far-off level from shaking.
    mat4 to_clip{1};
    mat4 to_shadow{1};
    float shadow_texel = 0;
    int shadow_map_size = 0;
    GLuint shadow_map = 0;
    /// As the shader reads them: two for each lamp, and two for each drop shadow.
    std::vector<vec4> lamps;
    std::vector<vec4> drops;

    Lighting() = default;
    Lighting(const DrawList& list, const Scene& shown, float aspect, Quality wanted, GLuint shadows);

    bool side_on() const { return scene.space == Space::two_d; }

    /// How far back a box that is measured from the camera is, for sorting.
    float depth_of(const Aabb& box) const;

    /// SIDE_ON, FINE and the rest, for a shader. They change with the mood and the number of players.
    std::string defines() const;

    /// Puts a program in use, with all that it needs of this.
    void use(const gl::Program& program) const;
};

/// The list's own, or else day.
const Sky& sky_in(const DrawList& list);

/// Takes points that are measured from the camera.
mat4 to_clip_from_eye(const Camera& camera, float aspect);

/// Where the fog takes half of a colour.
float fog_distance_in(const Scene& scene, const Sky& sky);

}  // namespace fulcrum
