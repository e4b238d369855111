#pragma once

#include <glm/vec2.hpp>

#include <string>
#include <vector>

namespace fulcrum::report {

struct Tick {
    double value = 0;
    std::string label;
};

struct Axis {
    std::string title;
    double low = 0;
    double high = 1;
    std::vector<Tick> ticks;
    bool is_logarithmic = false;
};

enum class Stroke { solid, dashed, with_dots };

struct Series {
    std::string name;
    std::string color;
    std::vector<glm::dvec2> points;
    Stroke stroke = Stroke::solid;
};

/// A line chart. Its text goes into the SVG as it is, so it may hold markup.
struct Plot {
    std::string title;
    Axis x;
    Axis y;
    std::vector<Series> series;
};

/// The axes' ranges are drawn this many times as wide as high.
inline constexpr double plot_aspect = 2;

std::string to_svg(const Plot& plot);

}  // namespace fulcrum::report
