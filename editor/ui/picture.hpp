#pragma once

#include <editor/ui/widgets.hpp>
#include <fulcrum/view/canvas.hpp>

#include <bit>
#include <cstdint>

namespace fulcrum::editor {

/// Stretches what a canvas holds between two corners of the current window.
inline void paint_picture(const Canvas& canvas, vec2 low, vec2 high, ImDrawFlags corners = 0) {
    // The back end takes OpenGL's name for a texture, in a pointer or in an integer as wide.
    const auto texture = std::bit_cast<ImTextureID>(std::uintptr_t{canvas.texture()});
    ImGui::GetWindowDrawList()->AddImageRounded(texture, to_imgui(low), to_imgui(high), {0, 1}, {1, 0},
                                                packed(Color{}), ImGui::GetStyle().FrameRounding, corners);
}

}  // namespace fulcrum::editor
