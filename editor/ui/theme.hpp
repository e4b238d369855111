#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/look/color.hpp>

#include <imgui.h>

namespace fulcrum::editor {

namespace theme {
inline constexpr Color backdrop = Color::hex(0x16181d);
inline constexpr Color panel = Color::hex(0x21242b);
inline constexpr Color popup = Color::hex(0x282c34);
inline constexpr Color field = Color::hex(0x30353f);
inline constexpr Color hovered = Color::hex(0x3d4450);
inline constexpr Color text = Color::hex(0xe2e5ea);
inline constexpr Color dim = Color::hex(0x929aa8);
inline constexpr Color accent = Color::hex(0x3d6fc4);
inline constexpr Color bright_accent = Color::hex(0x7fb0ff);
inline constexpr Color go = Color::hex(0x2f8552);
inline constexpr Color stop = Color::hex(0xb5443f);
inline constexpr Color okay = Color::hex(0x62c98a);
inline constexpr Color warning = Color::hex(0xf0b84d);
inline constexpr Color error = Color::hex(0xff7b78);
inline constexpr Color clear{0, 0, 0, 0};
}  // namespace theme

/// The height of text at a scale of 100%.
inline constexpr float usual_text_size = 16;

void apply_theme(ImGuiStyle& style, float scale);

/// 1 at 100%.
float ui_scale();

/// A measure that was chosen at a scale of 100%, in whole pixels of the window.
float px(float measure);
vec2 px(vec2 measure);

inline ImVec4 to_imgui(Color color) {
    return {color.r, color.g, color.b, color.a};
}

inline ImVec2 to_imgui(vec2 point) {
    return {point.x, point.y};
}

inline vec2 from_imgui(ImVec2 point) {
    return {point.x, point.y};
}

/// For a draw list. It fades where the UI is disabled.
inline ImU32 packed(Color color) {
    return ImGui::GetColorU32(to_imgui(color));
}

}  // namespace fulcrum::editor
