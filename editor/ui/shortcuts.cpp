#include <editor/ui/commands.hpp>
#include <editor/ui/shortcuts.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

std::string all_shortcuts(const Command& command) {
    std::string keys;
    for (const Shortcut& shortcut : command.shortcuts) {
        keys += (keys.empty() ? "" : " or ") + to_string(shortcut);
    }
    return keys;
}

}  // namespace

void draw_shortcuts() {
    constexpr float least_column_width = 290;
    std::vector<const Command*> rows;
    for (const Command& command : commands()) {
        if (!command.shortcuts.empty()) {
            rows.push_back(&command);
        }
    }
    const int columns =
        std::max(static_cast<int>(ImGui::GetContentRegionAvail().x / px(least_column_width)), 1);
    const std::size_t rows_to_a_column = (rows.size() + columns - 1) / columns;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {px(10), 0});
    if (ImGui::BeginTable("shortcuts", columns, ImGuiTableFlags_SizingStretchSame)) {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Command& command = *rows[row];
            const bool starts_column = row % rows_to_a_column == 0;
            if (starts_column) {
                ImGui::TableNextColumn();
            }
            if (starts_column || std::string_view(command.menu) != rows[row - 1]->menu) {
                heading(command.menu);
            }
            list_row(static_cast<int>(row),
                     {.words = command.name, .aside = first_shortcut(command), .icon = command.icon});
            tooltip(command.name, all_shortcuts(command), command.help);
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

std::string shortcuts_page() {
    std::string page =
        "# Shortcuts\n\n"
        "Every command of [the editor](editor.md), by menu. In the editor, F1 shows the keys and "
        "Ctrl+Shift+P finds any\ncommand. `fulcrum-editor --shortcuts` writes this page.\n";
    std::string_view menu;
    for (const Command& command : commands()) {
        if (menu != command.menu) {
            menu = command.menu;
            page += fmt::format("\n## {}\n\n| Command | Keys | What it does |\n| --- | --- | --- |\n", menu);
        }
        page += fmt::format("| {} | {} | {} |\n", command.name, all_shortcuts(command), command.help);
    }
    return page;
}

}  // namespace fulcrum::editor
