#pragma once

#include <editor/ui/theme.hpp>
#include <fulcrum/look/sprite.hpp>
#include <fulcrum/view/picture_textures.hpp>

#include <bit>
#include <cstdint>

namespace fulcrum::editor {

/// Stretches a part of an image between two corners of the current window.
inline void paint_cutout(PictureTextures& textures, const Cutout& cutout, vec2 low, vec2 high) {
    const std::uintptr_t name = textures.texture_of(cutout.picture);
    const vec2 whole{cutout.picture->width, cutout.picture->height};
    // The back end takes OpenGL's name for a texture, in a pointer or in an integer as wide.
    ImGui::GetWindowDrawList()->AddImage(std::bit_cast<ImTextureID>(name), to_imgui(low), to_imgui(high),
                                         to_imgui(vec2{cutout.corner} / whole),
                                         to_imgui(vec2{cutout.corner + cutout.size} / whole));
}

}  // namespace fulcrum::editor
