#pragma once

#include <fulcrum/view/camera.hpp>

namespace fulcrum::editor {

/// The designer's view: side on in 2D, and round a focus in 3D. Pixels are the window's.
class EditCamera {
public:
    explicit EditCamera(Space space = Space::two_d);

    /// How much larger than usual knobs and their reach are.
    float ui_scale = 1;

    /// Where the picture appears.
    void set_area(const PixelRect& area) { area_ = area; }
    const PixelRect& area() const { return area_; }

    Camera camera() const;
    vec3 focus() const { return focus_; }

    Ray ray_through(vec2 pixel) const { return camera().ray_through(pixel, area_); }
    std::optional<vec2> pixel_of(vec3 point) const { return camera().pixel_of(point, area_); }
    float metres_per_pixel(vec3 point) const { return camera().metres_per_pixel(point, area_); }
    /// The same for a pixel of a knob, which grows with the UI.
    float knob_unit(vec3 point) const { return metres_per_pixel(point) * ui_scale; }
    /// The direction in which a point is seen.
    vec3 sight_of(vec3 point) const;

    /// Whether a 3D level is seen along an axis, with no perspective.
    bool is_axis_view() const { return side_.has_value(); }
    /// The axis at right angles to the grid: y in perspective, and otherwise the one that is looked along.
    int grid_axis() const;

    /// What is at the depth of the focus follows the pointer.
    void pan(vec2 motion);

    // These do nothing in 2D.
    /// Turns about the focus. It ends an axis view, as do `look` and `fly`.
    void orbit(vec2 motion);
    /// Turns about the eye.
    void look(vec2 motion);
    /// `way` is right, up the world and ahead. It is faster the further off the focus is.
    void fly(vec3 way, float seconds);
    /// An axis view, from the side that a unit axis points to. With none, the perspective that it replaced.
    void look_from(std::optional<vec3> side);
    /// Slides the focus along the line of sight, and leaves the picture as it is.
    void focus_at_depth_of(vec3 point);

    /// Takes over another camera's picture, as nearly as it can, with the focus at the depth of `subject`.
    void look_as(const Camera& other, vec3 subject);
    /// Positive notches go closer. What is under `pixel` stays there.
    void zoom(float notches, vec2 pixel);
    /// Fits the box into the picture, from the same direction.
    void frame(const Aabb& box);

private:
    /// Goes on in perspective from the direction of any axis view.
    void leave_axis_view();

    Space space_;
    PixelRect area_{.size = {800, 600}};
    vec3 focus_;
    float span_ = 16;  ///< Metres from the bottom of the picture to the top, at the focus.
    float yaw_ = radians(-20);
    float pitch_ = radians(-30);
    std::optional<vec3> side_;
};

}  // namespace fulcrum::editor
