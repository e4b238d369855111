#include <editor/core/picking.hpp>
#include <editor/ui/camera_input.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/theme.hpp>
#include <fulcrum/view/window_event.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

float key_axis(Key more, Key less) {
    return (is_key_held(more) ? 1.0F : 0.0F) - (is_key_held(less) ? 1.0F : 0.0F);
}

/// In 3D it makes for the surface under the cursor, however far the focus was.
void zoom_to_cursor(Workspace& workspace, float notches, vec2 pixel) {
    if (const auto surface = pick_surface(workspace.stage(), workspace.camera.ray_through(pixel))) {
        workspace.camera.focus_at_depth_of(surface->point);
    }
    workspace.camera.zoom(notches, pixel);
}

}  // namespace

void CameraInput::fly(EditCamera& camera) {
    constexpr float hurry = 3;
    constexpr float longest_frame = 0.1F;
    const ImGuiIO& io = ImGui::GetIO();
    const vec3 way{key_axis(Key::d, Key::a), key_axis(Key::e, Key::q), key_axis(Key::w, Key::s)};
    // The first frame's time was spent waiting for the key.
    const bool was_flying = std::exchange(flying_, way != vec3{0});
    if (flying_ && was_flying) {
        camera.fly(glm::normalize(way) * (io.KeyShift ? hurry : 1), std::min(io.DeltaTime, longest_frame));
    }
    has_flown_ = has_flown_ || flying_;
}

bool CameraInput::steer(Workspace& workspace, bool hovered, bool held) {
    const ImGuiIO& io = ImGui::GetIO();
    const vec2 motion = from_imgui(io.MouseDelta);
    const bool right = held && ImGui::IsMouseDown(ImGuiMouseButton_Right);
    const bool middle = held && ImGui::IsMouseDown(ImGuiMouseButton_Middle);
    const bool deep = workspace.space() == Space::three_d;
    const bool offers_pan = hovered && is_key_held(Key::space) && !io.WantTextInput;
    const bool was_panning = panning_;
    panning_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
               (panning_ || (offers_pan && ImGui::IsMouseClicked(ImGuiMouseButton_Left)));

    if (right && deep) {
        fly(workspace.camera);
    } else {
        flying_ = false;
        has_flown_ = false;
    }
    if (has_flown_) {
        workspace.camera.look(motion);
    } else if (right && deep && !io.KeyShift) {
        workspace.camera.orbit(motion);
    } else if (right || middle || (panning_ && was_panning)) {
        workspace.camera.pan(motion);
    }
    if (hovered && io.MouseWheel != 0) {
        zoom_to_cursor(workspace, io.MouseWheel, from_imgui(io.MousePos));
    }
    return panning_;
}

}  // namespace fulcrum::editor
