#include <editor/core/stage_drawing.hpp>
#include <fulcrum/view/frustum.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace fulcrum::editor {
namespace {

/// Solids and lines in one frame, beyond one for each item, before the smallest items are simplified.
constexpr std::size_t most_detail = 1500;
/// Nothing that looks this many pixels across is ever simplified.
constexpr std::size_t always_detailed = 48;
/// In 3D, what is this near to the picture may cast its shadow into it.
constexpr float shadow_reach = 12;

struct Sighting {
    const StageItem* item = nullptr;
    std::size_t pixels = 0;  ///< Across, up to `always_detailed`.
};

std::size_t detail_of(const Appearance& look) {
    constexpr std::size_t cost_of_skin = 50;
    return look.body().solids.size() + look.body().lines.size() + look.guides().solids.size() +
           look.guides().lines.size() + cost_of_skin * look.body().skins.size();
}

std::vector<Sighting> sightings(const Stage& stage, const EditCamera& edit_camera) {
    const Camera camera = edit_camera.camera();
    const PixelRect area = edit_camera.area();
    const Frustum seen{camera.projection_matrix(area.aspect()) * camera.view_matrix()};
    const bool flat = camera.projection == Projection::orthographic;
    const vec3 margin{stage.space() == Space::two_d ? 0 : shadow_reach};
    const vec3 forward = camera.forward();
    const float pixel_at_one_metre = camera.metres_per_pixel(camera.pose.position + forward, area);

    std::vector<Sighting> found;
    for (const StageItem& item : stage.items()) {
        if (item.editing.hidden) {
            continue;
        }
        const Aabb box = item.drawn_bounds;
        if (seen.may_see({box.low - margin, box.high + margin})) {
            const vec3 size = item.bounds.size();
            const float depth =
                flat ? 1 : std::abs(glm::dot(item.bounds.centre() - camera.pose.position, forward));
            const float pixels = std::max({size.x, size.y, size.z}) / (pixel_at_one_metre * depth);
            found.push_back(
                {&item, pixels < always_detailed ? static_cast<std::size_t>(pixels) : always_detailed});
        }
    }
    return found;
}

/// The least size, in pixels, at which the detail of all that is as large still fits into a frame.
std::size_t least_detailed_size(const std::vector<Sighting>& seen) {
    std::array<std::size_t, always_detailed + 1> detail{};
    for (const Sighting& sighting : seen) {
        detail.at(sighting.pixels) += std::max<std::size_t>(detail_of(*sighting.item->look), 1) - 1;
    }
    std::size_t least = always_detailed;
    for (std::size_t total = detail.back(); least > 0 && total + detail.at(least - 1) <= most_detail;) {
        total += detail.at(--least);
    }
    return least;
}

bool rides_character_facing_left(const Stage& stage, const StageItem& item) {
    const StageItem* parent = item.parent ? &stage.items()[*item.parent] : nullptr;
    return stage.space() == Space::two_d && parent != nullptr && parent->look->is_character &&
           (parent->pose.rotation * x_axis).x < 0;
}

}  // namespace

void draw_body(const Stage& stage, const StageItem& item, DrawList& list) {
    if (item.is_dressed) {
        return;
    }
    const Pose pose{item.pose.position + z_axis * item.lift, item.pose.rotation};
    const std::size_t first_sprite = list.sprites.size();
    if (item.look->is_faint) {
        constexpr float faintness = 0.35F;
        DrawList faint = item.look->body();
        fade(faint, faintness);
        list.append(faint, pose);
    } else {
        list.append(item.look->body(), pose);
    }
    if (list.sprites.size() > first_sprite && rides_character_facing_left(stage, item)) {
        for (PosedSprites& posed : std::span{list.sprites}.subspan(first_sprite)) {
            posed.scale.x = -posed.scale.x;
        }
    }
}

void draw_stage(const Stage& stage, const EditCamera& camera, DrawList& list) {
    const std::vector<Sighting> seen = sightings(stage, camera);
    const std::size_t least = least_detailed_size(seen);
    for (const auto& [item, pixels] : seen) {
        const Appearance& look = *item->look;
        if (pixels >= least || detail_of(look) <= 1 || item->is_dressed || !look.body().sprites.empty()) {
            draw_body(stage, *item, list);
            list.append(look.guides(), item->pose);
        } else if (look.tone) {
            list.solids.push_back(
                {Box{look.extent.size()}, {item->centre(), item->pose.rotation}, {*look.tone}});
        }
    }
}

}  // namespace fulcrum::editor
