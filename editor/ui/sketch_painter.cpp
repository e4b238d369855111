#include <editor/ui/sketch_painter.hpp>
#include <editor/ui/widgets.hpp>

namespace fulcrum::editor {
namespace {

/// Drawn a little wider under each mark, which then shows against a bright sky too.
constexpr Color stroke_shadow = Color::hex(0x10141c, 0.45F);
constexpr float shadow_width = 1.5F;

/// Returns where the line that leads to the head should end.
vec2 paint_head(ImDrawList& list, vec2 from, vec2 to, const Pen& pen, ImU32 color, float spread) {
    constexpr float head_half_width = 0.42F;
    if (pen.head <= 0) {
        return to;
    }
    const vec2 along{direction_or(vec3{to - from, 0}, x_axis)};
    const vec2 neck = to - along * px(pen.head);
    const vec2 side = vec2{-along.y, along.x} * (px(pen.head) * head_half_width + spread);
    list.AddTriangleFilled(to_imgui(to + along * spread), to_imgui(neck - side), to_imgui(neck + side),
                           color);
    return glm::distance(from, to) <= px(pen.head) ? from : neck;
}

void paint_stroke(ImDrawList& list, const Stroke& stroke, ImU32 color, float spread) {
    const vec2 end = paint_head(list, stroke.from, stroke.to, stroke.pen, color, spread);
    if (end != stroke.from) {
        list.AddLine(to_imgui(stroke.from), to_imgui(end), color, stroke.pen.width * ui_scale() + spread);
    }
}

void paint_curve(ImDrawList& list, const Curve& curve, ImU32 color, float spread) {
    if (curve.points.size() < 2) {
        return;
    }
    // The points that the head covers are left out.
    std::size_t last = curve.points.size() - 2;
    while (last > 0 && glm::distance(curve.points[last], curve.points.back()) < px(curve.pen.head)) {
        --last;
    }
    const vec2 end = paint_head(list, curve.points[last], curve.points.back(), curve.pen, color, spread);
    for (std::size_t index = 0; index <= last; ++index) {
        list.PathLineToMergeDuplicate(to_imgui(curve.points[index]));
    }
    list.PathLineToMergeDuplicate(to_imgui(end));
    list.PathStroke(color, ImDrawFlags_None, curve.pen.width * ui_scale() + spread);
}

void paint_dot(ImDrawList& list, const Dot& dot, ImU32 color, float spread) {
    const float radius = dot.radius * ui_scale() + spread;
    if (dot.square) {
        list.AddRectFilled(to_imgui(dot.at - radius), to_imgui(dot.at + radius), color, 1);
    } else {
        list.AddCircleFilled(to_imgui(dot.at), radius, color);
    }
}

void paint_letter(ImDrawList& list, const Dot& dot) {
    if (dot.letter.empty()) {
        return;
    }
    const float height = px(13);
    const char* end = dot.letter.data() + dot.letter.size();
    const vec2 size =
        from_imgui(ImGui::GetFont()->CalcTextSizeA(height, unlimited, 0, dot.letter.data(), end));
    list.AddText(nullptr, height, to_imgui(glm::round(dot.at - size / 2.0F)), packed(theme::backdrop),
                 dot.letter.data(), end);
}

void paint_note(ImDrawList& list, const Note& note, const PixelRect& area) {
    const float width = text_width(note.text);
    const float line = ImGui::GetFontSize();
    const vec2 half = vec2{width, line} / 2.0F + from_imgui(ImGui::GetStyle().FramePadding) * vec2{1, 0.5F};
    vec2 centre = note.at;
    switch (note.side) {
    case Note::Side::above:
        centre.y -= 2 * half.y;
        break;
    case Note::Side::left:
        centre.x -= half.x + line / 2;
        break;
    case Note::Side::right:
        centre.x += half.x + line / 2;
        break;
    case Note::Side::by_cursor:
        centre = glm::min(centre + half + line, vec2{area.corner + area.size} - half);
        centre = glm::max(centre, vec2{area.corner} + half);
        break;
    }
    list.AddRectFilled(to_imgui(centre - half), to_imgui(centre + half), packed(theme::backdrop.faded(0.85F)),
                       ImGui::GetStyle().FrameRounding);
    paint_text(note.text, centre - vec2{width / 2, 0}, width, note.color);
}

ImU32 shadow_of(Color color) {
    return packed(stroke_shadow.faded(stroke_shadow.a * color.a));
}

}  // namespace

void paint_flat_parts(const Sketch& sketch) {
    const PixelRect& area = sketch.area();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(to_imgui(vec2{area.corner}), to_imgui(vec2{area.corner + area.size}));
    // Softened edges would show as seams between the pieces of one shape.
    const ImDrawListFlags flags = list.Flags;
    list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
    for (const Fill& fill : sketch.fills) {
        for (const vec2 corner : fill.corners) {
            list.PathLineTo(to_imgui(corner));
        }
        list.PathFillConvex(packed(fill.color));
    }
    list.Flags = flags;
    for (const Curve& curve : sketch.curves) {
        paint_curve(list, curve, shadow_of(curve.pen.color), shadow_width);
        paint_curve(list, curve, packed(curve.pen.color), 0);
    }
    for (const Stroke& stroke : sketch.strokes) {
        paint_stroke(list, stroke, shadow_of(stroke.pen.color), shadow_width);
    }
    for (const Stroke& stroke : sketch.strokes) {
        paint_stroke(list, stroke, packed(stroke.pen.color), 0);
    }
    for (const Dot& dot : sketch.dots) {
        paint_dot(list, dot, packed(theme::backdrop.faded(dot.color.a * 0.85F)), shadow_width);
        paint_dot(list, dot, packed(dot.color), 0);
        paint_letter(list, dot);
    }
    for (const Note& note : sketch.notes) {
        paint_note(list, note, area);
    }
    list.PopClipRect();
}

}  // namespace fulcrum::editor
