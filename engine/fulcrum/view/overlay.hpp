#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/look/color.hpp>

#include <string>
#include <variant>
#include <vector>

namespace fulcrum {

/// A rounded rectangle. With a radius of half its size it is a disc.
struct Panel {
    vec2 corner{0};
    vec2 size{0};
    Color color;
    float radius = 8;
    float outline = 0;  ///< If above zero, only a rim of this width is drawn.
};

/// UTF-8, of any number of lines.
struct Caption {
    std::string text;
    vec2 at{0};
    float height = 18;  ///< Of one line.
    Color color;
    vec2 anchor{
        0};  ///< The part of the text that lies on `at`: (0, 0) is its top left, (0.5, 0.5) its centre.
};

/// Flat things over the picture, drawn in order. Measures are pixels from the viewport's top left.
using Overlay = std::vector<std::variant<Panel, Caption>>;

}  // namespace fulcrum
