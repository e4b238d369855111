#include <editor/ui/check_widgets.hpp>
#include <editor/ui/commands.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <cmath>

namespace fulcrum::editor {

void check_button(App& app, const char* command_name, const char* label, bool is_main) {
    const Command& command = command_named(command_name);
    ImGui::BeginDisabled(!is_enabled(command, app));
    if (colored_button(fmt::format("{} {}", command.icon, label).c_str(),
                       is_main ? theme::accent : theme::field)) {
        app.requested.push_back(&command);
    }
    ImGui::EndDisabled();
    app.report.add_widget("check", command_name);
    tooltip(command_name, first_shortcut(command), command.help);
}

std::string plain_words(std::string message) {
    std::erase(message, '`');
    want_glyphs(message);
    return message;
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
