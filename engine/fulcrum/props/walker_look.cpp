#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/walker_look.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// One side of the face, on a head of this radius about the origin.
void add_half_face(DrawList& head, float radius, float side, bool fierce) {
    const vec3 scale = vec3{1, 1, side} * radius;
    sketch::ball(head, vec3{0.72F, 0.2F, 0.36F} * scale, radius * 0.34F, {palette::paper});
    sketch::ball(head, vec3{0.93F, 0.17F, 0.38F} * scale, radius * 0.17F, {palette::ink});
    if (fierce) {
        sketch::rod(head, vec3{0.98F, 0.38F, 0.1F} * scale, vec3{0.74F, 0.62F, 0.64F} * scale, radius * 0.08F,
                    {palette::ink});
        sketch::rod(head, vec3{0.93F, -0.5F, 0.26F} * scale, vec3{1, -0.24F, 0.28F} * scale, radius * 0.075F,
                    {palette::paper});
    }
}

void add_crest(DrawList& head, float radius) {
    for (const float lean : {-0.7F, 0.0F, 0.7F}) {
        const vec3 out = vec3{std::sin(lean), std::cos(lean), 0} * radius;
        sketch::rod(head, out * 0.9F, out * 1.25F, radius * 0.15F, {palette::danger});
        sketch::rod(head, out * 1.25F, out * 1.55F, radius * 0.06F, {palette::silver});
    }
}

}  // namespace

DrawList WalkerLook::walking(float distance) const {
    const float stride = std::sin(distance * 1.6F / radius);
    const float lift = radius * 0.25F;  // The body sits on its boots.

    DrawList head;
    DrawList list;
    for (const float side : {-1.0F, 1.0F}) {
        add_half_face(head, radius, side, fierce);
        if (!spiked) {
            sketch::ball(head, vec3{-0.05F, 0.85F, side * 0.6F} * radius, radius * 0.26F,
                         {color.shaded(0.7F)});
        }
        const vec3 boot{0.15F + 0.45F * side * stride, 0.32F, side * 0.55F};
        sketch::ball(list, boot * radius, radius * 0.34F, {palette::handle});
    }
    if (spiked) {
        add_crest(head, radius);
    }

    DrawList body;
    body.solids.push_back(
        {Capsule{radius, std::max(height - lift, 2 * radius)}, {y_axis * ((height + lift) / 2)}, {color}});
    body.append(head, {y_axis * (height - radius)});
    const quat waddle = glm::angleAxis(stride * 0.08F / height, x_axis);
    list.append(body, {y_axis * (std::abs(stride) * radius * 0.1F), waddle});
    return list;
}

DrawList WalkerLook::squashed(float left) const {
    const float size = radius * std::clamp(3 * left, 0.05F, 1.0F);
    DrawList list;
    list.solids.push_back({Cylinder{size * 1.4F, size * 0.4F}, {y_axis * (size * 0.2F)}, {color}});
    for (const float side : {-1.0F, 1.0F}) {
        sketch::ball(list, vec3{0.8F, 0.55F, side * 0.45F} * size, size * 0.34F, {palette::paper});
        sketch::ball(list, vec3{1.03F, 0.62F, side * 0.48F} * size, size * 0.12F, {palette::ink});
    }
    return list;
}

}  // namespace fulcrum
