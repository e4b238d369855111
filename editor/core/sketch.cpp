#include <editor/core/boxes.hpp>
#include <editor/core/sketch.hpp>

namespace fulcrum::editor {

void Sketch::begin(const EditCamera& camera) {
    world.clear();
    strokes.clear();
    notes.clear();
    camera_ = camera.camera();
    area_ = camera.area();
}

void Sketch::line(vec3 from, vec3 to, const Pen& pen) {
    const auto clearance = [&](vec3 point) {
        return glm::dot(point - camera_.pose.position, camera_.forward()) - 2 * camera_.near_plane;
    };
    const float from_clearance = clearance(from);
    const float to_clearance = clearance(to);
    if ((from_clearance < 0) != (to_clearance < 0)) {
        const vec3 crossing = glm::mix(from, to, from_clearance / (from_clearance - to_clearance));
        (from_clearance < 0 ? from : to) = crossing;
    }
    const auto start = camera_.pixel_of(from, area_);
    const auto end = camera_.pixel_of(to, area_);
    if (!start || !end) {
        return;
    }
    const Aabb reach{vec3{glm::min(*start, *end), 0}, vec3{glm::max(*start, *end), 0}};
    if (overlaps(reach, {vec3{area_.corner, 0}, vec3{area_.corner + area_.size, 0}})) {
        strokes.push_back({*start, *end, pen});
    }
}

void Sketch::outline(const Aabb& box, const Pose& pose, const Pen& pen) {
    const auto corners = corners_of(box);
    // From the side, one face is the whole outline.
    const unsigned count = camera_.projection == Projection::orthographic ? 4 : 8;
    for (unsigned corner = 0; corner < count; ++corner) {
        for (unsigned axis_bit = 1; axis_bit < count; axis_bit *= 2) {
            if ((corner & axis_bit) == 0) {
                line(pose.to_world(corners[corner]), pose.to_world(corners[corner | axis_bit]), pen);
            }
        }
    }
}

void Sketch::note(std::string text, vec3 at) {
    if (const auto pixel = camera_.pixel_of(at, area_); pixel && area_.contains(*pixel)) {
        notes.push_back({std::move(text), *pixel});
    }
}

}  // namespace fulcrum::editor
