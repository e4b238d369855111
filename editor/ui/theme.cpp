#include <editor/ui/theme.hpp>

#include <cmath>
#include <initializer_list>

namespace fulcrum::editor {

float px(float measure) {
    return std::round(measure * ui_scale());
}

vec2 px(vec2 measure) {
    return {px(measure.x), px(measure.y)};
}

void apply_theme(ImGuiStyle& style, float scale) {
    style = ImGuiStyle();
    ImGui::StyleColorsDark(&style);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {4, 4};
    style.CellPadding = {2, 2};
    style.ScrollbarSize = 11;
    style.WindowBorderSize = 0;
    style.ChildBorderSize = 0;
    style.WindowRounding = 6;
    style.ChildRounding = 4;
    style.PopupRounding = 5;
    style.FrameRounding = 4;
    style.GrabRounding = 4;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = to_imgui(color);
        }
    };
    paint(theme::text, {ImGuiCol_Text});
    paint(theme::dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(theme::backdrop, {ImGuiCol_MenuBarBg});
    paint(theme::panel, {ImGuiCol_WindowBg});
    paint(theme::popup, {ImGuiCol_PopupBg});
    paint(theme::clear, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(theme::field, {ImGuiCol_FrameBg, ImGuiCol_Button});
    paint(theme::hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
           ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    paint(theme::accent, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
                          ImGuiCol_TextSelectedBg, ImGuiCol_ScrollbarGrabHovered});
    paint(theme::bright_accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(theme::backdrop.faded(0.6F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace fulcrum::editor
