#include <editor/core/trail_sketch.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr Color trail_color = Color::hex(0x4de1ff);

/// The path is drawn this far above the feet, so that it does not hide the edge of the ground.
constexpr vec3 trail_lift{0, 0.1F, 0};

/// It breaks where the player was put elsewhere, and leaves out points that would not show.
void sketch_ticks(const Trail& trail, std::int64_t first, std::int64_t last, const Pen& pen, Sketch& sketch) {
    constexpr float top_speed = 90;  // m/s
    constexpr float least_pixels = 3;
    constexpr std::size_t most_points = 2000;  // ImGui cannot index a much longer line.
    std::vector<vec3> points;
    float least_gap = 0;
    auto death = trail.marks.begin();
    for (std::int64_t tick = first; tick <= last; ++tick) {
        const vec3 point = trail.feet[tick] + trail_lift;
        death = std::find_if(death, trail.marks.end(), [tick](const TrailMark& mark) {
            return mark.type == TrailMark::Type::death && mark.tick > tick;
        });
        const bool ends =
            tick == last || (death != trail.marks.end() && death->tick == tick + 1) ||
            glm::distance(trail.feet[tick], trail.feet[tick + 1]) > top_speed * trail.time_at(1);
        if (points.empty() || ends || glm::distance(point, points.back()) > least_gap) {
            points.push_back(point);
            least_gap = least_pixels * std::abs(sketch.camera().metres_per_pixel(point, sketch.area()));
        }
        if (ends || points.size() == most_points) {
            sketch.curve(points, pen);
            points.assign(ends ? 0 : 1, point);
        }
    }
}

}  // namespace

Color color_of(TrailMark::Type type) {
    constexpr std::array by_type{Color::hex(0xffffff), Color::hex(0xf0b84d), Color::hex(0x7fb0ff),
                                 Color::hex(0xff6b68), Color::hex(0x62e08a)};
    return by_type.at(static_cast<std::size_t>(type));
}

void sketch_trail(const Trail& trail, std::int64_t now, Sketch& sketch) {
    if (!trail.has_player) {
        return;
    }
    now = std::min(now, trail.last_tick());
    sketch_ticks(trail, now, trail.last_tick(), {trail_color.faded(0.55F), 2}, sketch);
    sketch_ticks(trail, 0, now, {trail_color, 2.5F}, sketch);
    for (const TrailMark& mark : trail.marks) {
        const vec3 at = mark.at + trail_lift;
        if (mark.type == TrailMark::Type::death) {
            sketch.badge(at, "×", 7, color_of(mark.type));
        } else {
            const bool is_jump = mark.type == TrailMark::Type::jump;
            sketch.dot(at, is_jump ? 3 : 5, color_of(mark.type), mark.type == TrailMark::Type::tuning);
        }
    }
    const TrailMark* goal = trail.goal();
    const vec3 end = trail.feet.back() + trail_lift;
    sketch.dot(end, 4, trail_color, true);
    constexpr vec3 overhead{0, 2.2F, 0};  // Clear of the player, and of the goal.
    sketch.note(trail.outcome(), (goal != nullptr ? goal->at : trail.feet.back()) + overhead,
                goal != nullptr ? color_of(goal->type) : colors::note);
}

void sketch_former_trail(const Trail& trail, Sketch& sketch) {
    if (trail.has_player) {
        sketch_ticks(trail, 0, trail.last_tick(), {Color::hex(0xffffff, 0.45F), 1.5F}, sketch);
    }
}

}  // namespace fulcrum::editor
