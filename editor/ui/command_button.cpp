#include <editor/ui/app.hpp>
#include <editor/ui/command_button.hpp>
#include <editor/ui/widgets.hpp>

namespace fulcrum::editor {

void command_button(App& app, const Command& command, std::string_view group, const std::string& label,
                    Color color, vec2 size) {
    ImGui::PushID(command.name);
    ImGui::BeginDisabled(!is_enabled(command, app));
    if (colored_button(label.c_str(), color, size)) {
        app.requested.push_back(&command);
    }
    ImGui::EndDisabled();
    ImGui::PopID();
    app.report.add_widget(group, command.name);
    tooltip(command.name, first_shortcut(command), command.help);
}

}  // namespace fulcrum::editor
