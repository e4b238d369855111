#include <editor/core/boxes.hpp>
#include <editor/core/sketch.hpp>

#include <cmath>

namespace fulcrum::editor {

void Sketch::begin(const Camera& camera, const PixelRect& area) {
    world.clear();
    fills.clear();
    curves.clear();
    strokes.clear();
    dots.clear();
    notes.clear();
    camera_ = camera;
    area_ = area;
}

bool Sketch::shows_any_of(std::span<const vec2> pixels) const {
    vec2 low{unlimited};
    vec2 high{-unlimited};
    for (const vec2 pixel : pixels) {
        low = glm::min(low, pixel);
        high = glm::max(high, pixel);
    }
    return overlaps({vec3{low, 0}, vec3{high, 0}},
                    {vec3{area_.corner, 0}, vec3{area_.corner + area_.size, 0}});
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
    if (start && end && shows_any_of(std::array{*start, *end})) {
        strokes.push_back({*start, *end, pen});
    }
}

void Sketch::curve(std::span<const vec3> points, const Pen& pen) {
    std::vector<vec2> run;
    const auto end_run = [&](float head) {
        if (run.size() > 1 && shows_any_of(run)) {
            curves.push_back({std::move(run), {pen.color, pen.width, head}});
        }
        run.clear();
    };
    for (const vec3 point : points) {
        if (const auto pixel = camera_.pixel_of(point, area_)) {
            run.push_back(*pixel);
        } else {
            end_run(0);
        }
    }
    end_run(pen.head);
}

void Sketch::fill(std::span<const vec3> corners, Color color) {
    Fill polygon{.color = color};
    for (const vec3 corner : corners) {
        const auto pixel = camera_.pixel_of(corner, area_);
        if (!pixel) {
            return;
        }
        polygon.corners.push_back(*pixel);
    }
    if (shows_any_of(polygon.corners)) {
        fills.push_back(std::move(polygon));
    }
}

void Sketch::dot(vec3 at, float radius, Color color, bool square) {
    if (const auto pixel = camera_.pixel_of(at, area_); pixel && area_.contains(*pixel)) {
        dots.push_back({*pixel, radius, color, square});
    }
}

void Sketch::badge(vec3 at, std::string_view letter, float radius, Color color) {
    if (const auto pixel = camera_.pixel_of(at, area_); pixel && area_.contains(*pixel)) {
        dots.push_back({.at = *pixel, .radius = radius, .color = color, .letter = letter});
    }
}

void Sketch::outline(const Aabb& box, const Pose& pose, const Pen& pen) {
    const auto corners = corners_of(box);
    // Seen square on, one face is the whole outline.
    const bool square_on = camera_.projection == Projection::orthographic &&
                           std::abs(glm::dot(camera_.forward(), pose.rotation * z_axis)) > 0.9999F;
    const unsigned count = square_on ? 4 : 8;
    for (unsigned corner = 0; corner < count; ++corner) {
        for (unsigned axis_bit = 1; axis_bit < count; axis_bit *= 2) {
            if ((corner & axis_bit) == 0) {
                line(pose.to_world(corners[corner]), pose.to_world(corners[corner | axis_bit]), pen);
            }
        }
    }
}

void Sketch::note(std::string text, vec3 at, Color color) {
    if (const auto pixel = camera_.pixel_of(at, area_); pixel && area_.contains(*pixel)) {
        notes.push_back({std::move(text), *pixel, Note::Side::above, color});
    }
}

void Sketch::cursor_note(std::string text, vec2 cursor, Color color) {
    notes.push_back({std::move(text), cursor, Note::Side::by_cursor, color});
}

}  // namespace fulcrum::editor
