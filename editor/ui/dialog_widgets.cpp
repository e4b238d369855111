#include <editor/ui/dialog_widgets.hpp>
#include <editor/ui/widgets.hpp>

#include <algorithm>
#include <iterator>

namespace fulcrum::editor {
namespace {

constexpr vec2 answer_size{104, 28};
constexpr float tallest_list = 260;

}  // namespace

float dialog_list_height() {
    return std::min(px(tallest_list), ImGui::GetIO().DisplaySize.y * 0.4F);
}

void dialog_title(const char* icon, Color color, std::string_view words) {
    text(icon, color);
    ImGui::SameLine();
    bold_text(words);
    ImGui::Spacing();
}

std::string_view dialog_answers(App& app, std::initializer_list<const char*> labels, Color color) {
    ImGui::Spacing();
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float width = static_cast<float>(labels.size()) * (px(answer_size.x) + gap) - gap;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width);
    std::string_view pressed;
    for (const char* label : labels) {
        const bool last = label == *std::prev(labels.end());
        if (colored_button(label, last ? color : theme::hovered, px(answer_size))) {
            pressed = label;
        }
        app.report.add_widget("dialog", label);
        if (!last) {
            ImGui::SameLine();
        }
    }
    return pressed;
}

}  // namespace fulcrum::editor
