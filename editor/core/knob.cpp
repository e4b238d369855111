#include <editor/core/knob.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float knob_reach = 8;
constexpr float edge_reach = 5;
constexpr Color lit_knob = Color::hex(0xfff3b0);

float distance_to_segment(vec2 pixel, vec2 from, vec2 to) {
    const vec2 span = to - from;
    const float part = from == to ? 0 : glm::dot(pixel - from, span) / glm::dot(span, span);
    return glm::distance(pixel, from + span * std::clamp(part, 0.0F, 1.0F));
}

bool is_inside_convex(vec2 pixel, const std::vector<vec2>& corners) {
    std::size_t on_left = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const vec2 side = corners[(index + 1) % corners.size()] - corners[index];
        const vec2 out = pixel - corners[index];
        on_left += side.x * out.y > side.y * out.x ? 1 : 0;
    }
    return on_left == 0 || on_left == corners.size();
}

/// In pixels.
float distance_to_knob(const Knob& knob, const Camera& camera, const PixelRect& area, vec2 pixel) {
    std::vector<vec2> seen;
    for (const vec3 point : knob.points) {
        if (const auto shown = camera.pixel_of(point, area)) {
            seen.push_back(*shown);
        }
    }
    if (seen.empty()) {
        return unlimited;
    }
    if (knob.form == Knob::Form::panel) {
        return is_inside_convex(pixel, seen) ? 0 : unlimited;
    }
    float nearest = glm::distance(pixel, seen.front());
    for (std::size_t index = 1; index < seen.size(); ++index) {
        nearest = std::min(nearest, distance_to_segment(pixel, seen[index - 1], seen[index]));
    }
    return nearest;
}

int rank_of(const Knob& knob) {
    if (knob.form == Knob::Form::edge) {
        return 2;
    }
    return knob.is_point() ? 0 : 1;
}

void sketch_panel(const Knob& knob, Color color, Sketch& sketch) {
    sketch.fill(knob.points, color.faded(0.45F));
    std::vector<vec3> rim = knob.points;
    rim.push_back(rim.front());
    sketch.curve(rim, {color, 1});
}

}  // namespace

vec3 Knob::grip() const {
    if (form == Form::panel) {
        return (points[0] + points[2]) / 2.0F;
    }
    // Off the middle, where other knobs cross it.
    return points.size() == 2 ? glm::mix(points[0], points[1], 0.8F) : points[points.size() * 3 / 8];
}

const Knob* knob_under(const Knobs& knobs, const EditCamera& camera, vec2 pixel) {
    const Camera view = camera.camera();
    const Knob* best = nullptr;
    std::pair<int, float> best_score;
    for (const Knob& knob : knobs) {
        const float reach = (knob.form == Knob::Form::edge ? edge_reach : knob_reach) * camera.ui_scale;
        const std::pair score{rank_of(knob), distance_to_knob(knob, view, camera.area(), pixel)};
        if (knob.take && score.second < reach && (best == nullptr || score < best_score)) {
            best = &knob;
            best_score = score;
        }
    }
    return best;
}

void sketch_knob(const Knob& knob, bool lit, Sketch& sketch) {
    constexpr float arrow_head = 15;
    const Color color = lit ? lit_knob : knob.color;
    const float swell = lit ? 1 : 0;
    switch (knob.form) {
    case Knob::Form::dot:
        sketch.dot(knob.points.front(), 4.5F + swell, color);
        break;
    case Knob::Form::square:
        sketch.dot(knob.points.front(), 3.5F + swell, color, true);
        break;
    case Knob::Form::plus:
        sketch.badge(knob.points.front(), "+", 5 + swell, color.faded(lit ? 1 : 0.7F));
        break;
    case Knob::Form::arrow:
        sketch.line(knob.points.front(), knob.points.back(), {color, 3, arrow_head});
        break;
    case Knob::Form::stalk:
        sketch.line(knob.points.front(), knob.points.back(), {color, 3});
        sketch.dot(knob.points.back(), 5, color, true);
        break;
    case Knob::Form::panel:
        if (knob.take) {
            sketch_panel(knob, color, sketch);
        } else {
            sketch.fill(knob.points, color);
        }
        break;
    case Knob::Form::line:
        sketch.curve(knob.points, {color, knob.take ? 3.0F : 1.5F});
        break;
    case Knob::Form::edge:
        if (lit) {
            sketch.curve(knob.points, {color, 3});
        }
        break;
    }
}

void sketch_reading(const Reading& reading, Color color, vec2 cursor, Sketch& sketch) {
    const Color shown = reading.refusal ? colors::mistake : color;
    for (std::size_t index = 2; index < reading.sector.size(); ++index) {
        sketch.fill(std::array{reading.sector[0], reading.sector[index - 1], reading.sector[index]},
                    shown.faded(0.3F));
    }
    sketch.curve(reading.trace, {shown, 2});
    if (reading.spot) {
        sketch.dot(*reading.spot, 5.5F, reading.refusal ? shown : lit_knob);
    }
    if (reading.refusal) {
        sketch.cursor_note(*reading.refusal, cursor, colors::refusal);
    } else if (!reading.figure.empty()) {
        sketch.cursor_note(reading.figure, cursor);
    }
}

}  // namespace fulcrum::editor
