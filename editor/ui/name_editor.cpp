#include <editor/core/edits.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/name_editor.hpp>

#include <imgui.h>
#include <imgui_stdlib.h>

namespace fulcrum::editor {

void NameEditor::draw(const std::string& name) {
    std::string typed = renaming_ ? renaming_->to : name;
    if (ImGui::InputText("##name", &typed, ImGuiInputTextFlags_AutoSelectAll)) {
        renaming_ = Renaming{name, typed, active_widget()};
    }
}

std::optional<std::string> NameEditor::fault(const App& app) const {
    return renaming_ ? rename_fault(app.document().level(), renaming_->from, renaming_->to) : std::nullopt;
}

void NameEditor::finish(App& app) {
    if (is_key_pressed(Key::escape)) {
        renaming_.reset();
    }
    if (!renaming_ || (renaming_->widget != 0 && renaming_->widget == active_widget())) {
        return;
    }
    if (const auto cause = fault(app)) {
        app.message = "Not renamed. " + *cause;
    } else {
        app.document().apply(
            rename(app.document().level(), app.workspace.kinds(), renaming_->from, renaming_->to));
    }
    renaming_.reset();
}

}  // namespace fulcrum::editor
