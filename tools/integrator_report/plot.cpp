#include <fmt/core.h>
#include <tools/integrator_report/plot.hpp>

#include <cmath>

namespace fulcrum::report {
namespace {

// In pixels.
constexpr double left = 80;
constexpr double top = 80;
constexpr double height = 320;
constexpr double width = height * plot_aspect;
constexpr double right = left + width;
constexpr double bottom = top + height;
constexpr double page_width = right + 32;
constexpr double page_height = bottom + 60;

double fraction_along(const Axis& axis, double value) {
    if (axis.is_logarithmic) {
        return std::log(value / axis.low) / std::log(axis.high / axis.low);
    }
    return (value - axis.low) / (axis.high - axis.low);
}

double page_x(const Plot& plot, double x) {
    return left + width * fraction_along(plot.x, x);
}

double page_y(const Plot& plot, double y) {
    return bottom - height * fraction_along(plot.y, y);
}

std::string text(double x, double y, std::string_view attributes, std::string_view words) {
    return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes, words);
}

std::string grid_line(double x1, double y1, double x2, double y2) {
    return fmt::format("<path d='M{:.1f} {:.1f}L{:.1f} {:.1f}' stroke='#e3e7ec'/>\n", x1, y1, x2, y2);
}

std::string axes(const Plot& plot) {
    std::string svg;
    for (const Tick& tick : plot.x.ticks) {
        const double x = page_x(plot, tick.value);
        svg += grid_line(x, top, x, bottom) + text(x, bottom + 20, "text-anchor='middle'", tick.label);
    }
    for (const Tick& tick : plot.y.ticks) {
        const double y = page_y(plot, tick.value);
        svg += grid_line(left, y, right, y) + text(left - 8, y + 4, "text-anchor='end'", tick.label);
    }
    svg += text(left + width / 2, bottom + 44, "text-anchor='middle'", plot.x.title);
    svg += text(-(top + height / 2), 24, "text-anchor='middle' transform='rotate(-90)'", plot.y.title);
    return svg;
}

std::string pen(const Series& series) {
    return fmt::format("fill='none' stroke='{}' stroke-width='2' stroke-linejoin='round'{}", series.color,
                       series.stroke == Stroke::dashed ? " stroke-dasharray='4 5'" : "");
}

std::string curve(const Plot& plot, const Series& series) {
    std::string corners;
    std::string dots;
    for (const glm::dvec2 point : series.points) {
        const double x = page_x(plot, point.x);
        const double y = page_y(plot, point.y);
        corners += fmt::format("{}{:.1f},{:.1f}", corners.empty() ? "" : " ", x, y);
        if (series.stroke == Stroke::with_dots) {
            dots += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3.5' fill='{}'/>\n", x, y, series.color);
        }
    }
    return fmt::format("<polyline {} points='{}'/>\n{}", pen(series), corners, dots);
}

std::string legend(const Plot& plot) {
    constexpr double letter_width = 6.8;
    constexpr double sample_width = 22;
    constexpr double y = top - 20;
    std::string svg;
    double x = left;
    for (const Series& series : plot.series) {
        svg += fmt::format("<path d='M{:.1f} {:.1f}h{}' {}/>\n", x, y, sample_width, pen(series));
        svg += text(x + sample_width + 6, y + 4, "fill='#1f2730'", series.name);
        x += 2 * sample_width + letter_width * static_cast<double>(series.name.size());
    }
    return svg;
}

}  // namespace

std::string to_svg(const Plot& plot) {
    const std::string frame = fmt::format("x='{}' y='{}' width='{}' height='{}'", left, top, width, height);
    std::string svg =
        fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
                    "font-family='Inter, Helvetica, Arial, sans-serif' font-size='13' fill='#56616e'>\n"
                    "<title>{2}</title>\n"
                    "<rect width='{0}' height='{1}' rx='8' fill='#ffffff'/>\n"
                    "<clipPath id='frame'><rect {3}/></clipPath>\n",
                    page_width, page_height, plot.title, frame);
    svg += text(left, 32, "font-size='17' font-weight='600' fill='#1f2730'", plot.title);
    svg += legend(plot) + axes(plot);
    svg += fmt::format("<rect {} fill='none' stroke='#aab3bd'/>\n<g clip-path='url(#frame)'>\n", frame);
    for (const Series& series : plot.series) {
        svg += curve(plot, series);
    }
    return svg + "</g>\n</svg>\n";
}

}  // namespace fulcrum::report
