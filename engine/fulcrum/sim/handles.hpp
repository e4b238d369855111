#pragma once

#include <fulcrum/level/fields.hpp>

#include <optional>
#include <string>
#include <vector>

namespace fulcrum {

/// What a kind lets a designer drag in the editor's viewport. A `size` needs no mention: its faces can always
/// be dragged. All is in the entity's own frame, or in its parent's axes for a field that says so.
///
/// The hook that fills this is given fields that suit their types, but that may have failed the kind's check.
class Handles {
public:
    /// A number that is a distance. Its handle is that far from `from`.
    struct Length {
        std::string field;
        vec3 direction = x_axis;
        vec3 from{0};
    };

    /// A number, or a range, of degrees by which `arm` is turned about `axis`.
    struct Angle {
        std::string field;
        vec3 axis = z_axis;
        vec3 arm = x_axis;
        std::optional<Range> within;
    };

    /// A field that the scale tool multiplies. A number follows whichever of `axes` is stretched most.
    struct Measure {
        std::string field;
        glm::bvec3 axes{true};
    };

    std::vector<Length> lengths;
    std::vector<Angle> angles;
    std::vector<std::string> offsets;   ///< Vectors.
    std::vector<std::string> paths;     ///< Lists of points, of which the first is where the entity starts.
    std::vector<std::string> outlines;  ///< Polygons in x and y.
    std::vector<Measure> measures;

    /// The numbers of `size` that mean anything: of a polygon's, only the depth.
    glm::bvec3 size_axes{true};

    /// For what is fixed to walls: the axis, y or z, that points out of the wall.
    std::optional<vec3> out_of_wall;
};

}  // namespace fulcrum
