#include <editor/ui/check_widgets.hpp>
#include <editor/ui/command_button.hpp>
#include <editor/ui/imgui_host.hpp>

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::editor {

void check_button(App& app, const char* command_name, const char* label, bool is_main) {
    const Command& command = command_named(command_name);
    command_button(app, command, "check", fmt::format("{} {}", command.icon, label),
                   is_main ? theme::accent : theme::field);
}

std::optional<double> NumberBox::draw(const char* id, double value, const char* format, float width) {
    ImGui::SetNextItemWidth(width);
    if (double edited = value; ImGui::InputDouble(id, &edited, 0, 0, format)) {
        typed_ = edited;
    }
    const bool is_escaped = is_key_pressed(Key::escape);
    const bool is_given = ImGui::IsItemDeactivatedAfterEdit() && !is_escaped;
    return is_given && typed_ != value && !std::isnan(typed_) ? std::optional(typed_) : std::nullopt;
}

}  // namespace fulcrum::editor
