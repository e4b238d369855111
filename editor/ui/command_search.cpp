#include <editor/core/fuzzy.hpp>
#include <editor/core/place_tool.hpp>
#include <editor/core/recent_files.hpp>
#include <editor/core/templates.hpp>
#include <editor/ui/command_search.hpp>
#include <editor/ui/commands.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/widgets.hpp>

#include <imgui_stdlib.h>

#include <algorithm>

namespace fulcrum::editor {

void CommandSearch::gather(const App& app) {
    for (const Command& command : commands()) {
        if (is_enabled(command, app)) {
            entries_.push_back({command.name, first_shortcut(command), command.icon, command.help,
                                [&command](App& it) { it.requested.push_back(&command); }});
        }
    }
    if (app.play() != nullptr) {
        return;
    }
    for (const LevelTemplate& source : level_templates(app.workspace.kinds())) {
        entries_.push_back({"New from " + source.name, "", icons::file, source.help,
                            [level = source.level](App& it) { it.files.start_from(level); }});
    }
    for (const std::string& file : recent_files(app.settings)) {
        entries_.push_back({"Open " + std::filesystem::path(file).filename().string(), "recent",
                            icons::history, file, [file](App& it) { it.files.open(file); }});
    }
    if (!app.on_start_screen) {
        gather_level(app);
    }
}

void CommandSearch::gather_level(const App& app) {
    for (const auto& kind : app.workspace.kinds().tables()) {
        entries_.push_back({"Place " + kind->name, kind->category, icons::add, kind->help,
                            [table = kind.get()](App& it) { it.use(std::make_unique<PlaceTool>(*table)); }});
    }
    for (const auto& entity : app.document().level().entities) {
        entries_.push_back({"Go to " + entity->name, entity->kind, icons::frame,
                            "Selects it, and brings it into view.", [name = entity->name](App& it) {
                                it.document().select({name});
                                it.workspace.frame_selection();
                            }});
    }
}

void CommandSearch::rank() {
    std::vector<std::pair<int, const Entry*>> scored;
    for (const Entry& entry : entries_) {
        if (const auto score = fuzzy_score(query_, entry.name)) {
            scored.emplace_back(*score, &entry);
        }
    }
    std::ranges::stable_sort(scored, [](const auto& a, const auto& b) { return a.first > b.first; });
    found_.clear();
    for (const auto& [score, entry] : scored) {
        found_.push_back(entry);
    }
    chosen_ = 0;
}

void CommandSearch::draw(App& app, bool entered) {
    bool moved = entries_.empty();
    if (moved) {
        query_.clear();
        gather(app);
        rank();
    }
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    if (ImGui::InputTextWithHint("##query", "A command, a kind to place, or an entity to go to", &query_)) {
        rank();
        moved = true;
    }
    const auto count = static_cast<int>(found_.size());
    for (const auto& [key, step] : {std::pair{Key::down, 1}, std::pair{Key::up, -1}}) {
        if (count > 0 && is_key_pressed(key)) {
            chosen_ = (chosen_ + step + count) % count;
            moved = true;
        }
    }

    const Entry* picked = entered && count > 0 ? found_[chosen_] : nullptr;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui(px(vec2{6, 9})));
    const float row_height = ImGui::GetTextLineHeightWithSpacing();
    const float height = std::min(12 * row_height, ImGui::GetIO().DisplaySize.y / 2);
    ImGui::BeginChild("found", {0, height});
    if (moved) {
        ImGui::SetScrollY(static_cast<float>(chosen_) * row_height - height / 2);
    }
    ImGui::SetCursorPosY(px(4));
    visible_rows(found_.size(), [&](int row) {
        const Entry& entry = *found_[row];
        if (list_row(row, {.words = entry.name,
                           .aside = entry.aside,
                           .icon = entry.icon,
                           .selected = row == chosen_})) {
            picked = &entry;
        }
        app.report.add_widget("found", entry.name);
    });
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::Separator();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFontSize()});
    paint_text(count > 0 ? found_[chosen_]->help : "Nothing has those letters.", ItemBox().left(),
               ItemBox().width(), theme::dim);

    if (picked != nullptr) {
        app.sheet = Sheet::none;
        picked->run(app);
    }
}

}  // namespace fulcrum::editor
