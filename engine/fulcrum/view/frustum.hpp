#pragma once

#include <fulcrum/view/camera.hpp>

#include <array>

namespace fulcrum {

/// The part of the world that a matrix takes into the picture.
class Frustum {
public:
    explicit Frustum(const mat4& world_to_clip) {
        const mat4 rows = glm::transpose(world_to_clip);
        planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                   rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
    }

    /// False only if none of the box can be seen.
    bool may_see(const Aabb& box) const {
        const vec3 centre = box.centre();
        const vec3 half = box.size() * 0.5F;
        for (const glm::vec4& plane : planes_) {
            const vec3 inward{plane};
            if (glm::dot(inward, centre) + glm::dot(glm::abs(inward), half) + plane.w < 0) {
                return false;
            }
        }
        return true;
    }

private:
    std::array<glm::vec4, 6> planes_{};
};

}  // namespace fulcrum
