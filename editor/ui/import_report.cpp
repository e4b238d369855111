#include <editor/ui/imgui_host.hpp>
#include <editor/ui/import_report.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// The lines wrap, so all of them are laid out in every frame.
constexpr std::size_t most_report_lines = 200;

void draw_report_section(const ImportReport::Section& section, Color color, Report& report) {
    bold_text(section.title);
    ImGui::Indent();
    for (std::size_t index = 0; index < std::min(section.lines.size(), most_report_lines); ++index) {
        wrapped_text(plain_words(section.lines[index]), color);
    }
    if (section.lines.size() > most_report_lines) {
        text(fmt::format("and {} more, which Copy includes", section.lines.size() - most_report_lines),
             theme::dim);
    }
    ImGui::Unindent();
    ImGui::Spacing();
    report.add("import/" + section.title, section.lines.front());
}

}  // namespace

void draw_import_report(const ImportReport& imported, float height, Report& report) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(theme::backdrop));
    begin_padded_child("import", {0, height});
    if (!imported.warnings.empty()) {
        ImportReport::Section warnings{"Warnings"};
        for (const Diagnostic& warning : imported.warnings) {
            warnings.lines.push_back(to_string(warning));
        }
        draw_report_section(warnings, theme::warning, report);
    }
    for (const ImportReport::Section& section : imported.sections()) {
        draw_report_section(section, theme::text, report);
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();
}

}  // namespace fulcrum::editor
