#include <editor/core/search_sketch.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

void sketch_strip(const ReachedStrip& strip, Space space, float strength, Sketch& sketch) {
    constexpr float width = 0.5F;
    const Color color = strip.is_trap ? search_colors::trap : search_colors::reached;
    const vec3 along = direction_or(strip.to - strip.from, x_axis);
    if (space == Space::two_d) {
        const vec3 overhang = along * (width / 4);
        // A curve, so that the route lies over it.
        sketch.curve(std::array{strip.from - overhang, strip.to + overhang}, {color.faded(strength), 6});
        return;
    }
    // A slab in the world, so that walls hide what is behind them.
    constexpr float thickness = 0.04F;
    const Pose pose{(strip.from + strip.to) / 2.0F + y_axis * thickness,
                    glm::angleAxis(std::atan2(along.y, along.x), z_axis)};
    sketch.world.solids.push_back({Box{{glm::distance(strip.from, strip.to) + width, thickness, width}},
                                   pose,
                                   {color.faded(0.55F * strength), Pattern::glow}});
}

void sketch_finding(const SearchFinding& finding, float strength, Sketch& sketch) {
    const Color color = finding_color(finding).faded(strength);
    if (finding.type == SearchFinding::Type::jump) {
        sketch.dot(finding.at, 4, color);
    } else {
        sketch.badge(finding.at, finding.type == SearchFinding::Type::missed ? "?" : "!", 8, color);
    }
}

/// Puts each label over its place, or higher on a stalk, where it covers no other.
void sketch_search_labels(const std::vector<SearchFinding>& findings, float ui_scale, Sketch& sketch) {
    constexpr int tiers = 3;
    std::vector<const SearchFinding*> by_weight;
    by_weight.reserve(findings.size());
    for (const SearchFinding& finding : findings) {
        by_weight.push_back(&finding);
    }
    std::ranges::stable_sort(by_weight, {}, [](const SearchFinding* it) {
        return std::pair{it->type, -static_cast<int>(it->timing)};
    });

    std::vector<std::pair<vec2, vec2>> taken;  // The middle of each label's foot, and its size.
    for (const SearchFinding* finding : by_weight) {
        const std::optional<vec2> pixel = sketch.camera().pixel_of(finding->at, sketch.area());
        if (!pixel || !sketch.area().contains(*pixel)) {
            continue;
        }
        const vec2 size = label_room(finding->label) * ui_scale;
        for (int tier = 0; tier < tiers; ++tier) {
            const vec2 at = *pixel - vec2{0, static_cast<float>(tier) * size.y};
            const auto is_in_the_way = [&](const std::pair<vec2, vec2>& other) {
                return glm::all(glm::lessThan(glm::abs(at - other.first), (size + other.second) / 2.0F));
            };
            if (std::ranges::none_of(taken, is_in_the_way)) {
                taken.emplace_back(at, size);
                sketch.strokes.push_back({*pixel, at - vec2{0, size.y / 2}, {finding_color(*finding), 1}});
                sketch.notes.push_back({finding->label, at, Note::Side::above, finding_color(*finding)});
                break;
            }
        }
    }
}

}  // namespace

Color finding_color(const SearchFinding& finding) {
    using namespace search_colors;
    constexpr std::array by_timing{easy, tight, very_tight};
    const std::array by_type{route, trap, missed, by_timing.at(static_cast<std::size_t>(finding.timing))};
    return by_type.at(static_cast<std::size_t>(finding.type));
}

vec2 label_room(std::string_view label) {
    return {7.5F * static_cast<float>(label.size()) + 18, 24};
}

void sketch_search(const SearchMarks& marks, Space space, bool is_stale, float ui_scale, Sketch& sketch) {
    const float strength = is_stale ? 0.35F : 1;
    for (const ReachedStrip& strip : marks.strips) {
        sketch_strip(strip, space, strength, sketch);
    }
    sketch.curve(marks.route, {search_colors::route.faded(strength), 2.5F, marks.arrives ? 12.0F : 0});
    for (const SearchFinding& finding : marks.findings) {
        sketch_finding(finding, strength, sketch);
    }
    if (!is_stale) {
        sketch_search_labels(marks.findings, ui_scale, sketch);
    }
}

}  // namespace fulcrum::editor
