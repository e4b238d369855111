#include <editor/core/folder_listing.hpp>
#include <editor/core/stage_drawing.hpp>
#include <editor/core/templates.hpp>
#include <editor/ui/level_cards.hpp>
#include <editor/ui/picture.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/view/sample_level.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// A long level shows only what is near its player, or nothing in it could be made out.
Camera card_camera(const Stage& stage, Space space, ivec2 size) {
    constexpr vec3 most_shown{26, 14, 26};
    constexpr vec3 most_behind_player{4, 3, 13};
    constexpr float closer_in_3d = 3;
    EditCamera camera(space);
    camera.set_area({.size = size});
    if (auto box = stage.extent_of({})) {
        const auto player = std::ranges::find_if(
            stage.items(), [](const StageItem& item) { return item.look->entity->kind == "player"; });
        if (player != stage.items().end()) {
            box->low = glm::max(box->low, player->pose.position - most_behind_player);
        }
        box->high = glm::min(box->high, box->low + most_shown);
        box->high.y = std::max(box->high.y, box->low.y + (space == Space::two_d ? 8.0F : 0.0F));
        camera.frame(*box);
        camera.zoom(space == Space::three_d ? closer_in_3d : 1, camera.area().centre());
    }
    return camera.camera();
}

/// Enough to tell the two spaces apart.
void add_bare_grid(DrawList& list, Space space) {
    constexpr int reach = 24;
    constexpr int spacing = 2;
    constexpr Color ink = Color::hex(0x30405a, 0.3F);
    const vec3 across = space == Space::two_d ? y_axis : z_axis;
    for (int line = -reach; line <= reach; line += spacing) {
        const auto offset = static_cast<float>(line);
        for (const auto& [along, aside] : {std::pair{x_axis, across}, std::pair{across, x_axis}}) {
            list.lines.push_back(
                {aside * offset - along * float{reach}, aside * offset + along * float{reach}, ink});
        }
    }
}

void paint_level(const Level& level, const Kinds& kinds, Renderer& renderer, const Viewport& viewport) {
    constexpr float shadow_reach = 20;
    Stage stage(kinds);
    stage.update(level);
    DrawList list;
    for (const StageItem& item : stage.items()) {
        draw_body(stage, item, list);
    }
    list.labels.clear();
    if (level.entities.empty()) {
        add_bare_grid(list, level.space);
    }
    renderer.draw(list,
                  {.space = level.space,
                   .camera = card_camera(stage, level.space, viewport.rect.size),
                   .focus = shadow_reach},
                  viewport);
}

}  // namespace

void LevelCards::draw(App& app, Renderer& renderer) {
    constexpr int template_columns = 3;
    constexpr float template_aspect = 2.3F;
    constexpr float sample_aspect = 2;
    constexpr float least_sample_width = 140;
    if (!gathered_) {
        gather(app.workspace.kinds());
    }
    heading("New level");
    draw_grid(app, renderer, templates_, template_columns, template_aspect);
    if (!samples_.empty()) {
        heading("Samples");
        const auto columns = static_cast<int>(ImGui::GetContentRegionAvail().x / px(least_sample_width));
        draw_grid(app, renderer, samples_, std::max(columns, 1), sample_aspect);
    }
}

void LevelCards::gather(const Kinds& kinds) {
    gathered_ = true;
    for (LevelTemplate& source : level_templates(kinds)) {
        Card& card = templates_.emplace_back();
        card.name = source.name;
        card.help = source.help;
        card.level = std::move(source.level);
    }
    const std::filesystem::path folder = sample_level().parent_path();
    for (const std::string& name : list_folder(folder).files) {
        try {
            Level level = load_level(folder / name, kinds);
            Card& card = samples_.emplace_back();
            card.file = folder / name;
            card.name = card.file.stem().string();
            card.level = std::move(level);
        } catch (const FileError&) {
            // It is no sample if it does not play. Open still shows it, with its mistakes.
        }
    }
}

void LevelCards::draw_grid(App& app, Renderer& renderer, std::list<Card>& cards, int columns, float aspect) {
    const float gap = px(10);
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const float width = std::max(std::floor(room / static_cast<float>(columns)) - gap, gap);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    int count = 0;
    for (Card& card : cards) {
        if (count++ % columns != 0) {
            ImGui::SameLine();
        }
        draw_card(app, renderer, card, {width, std::floor(width / aspect)});
    }
    ImGui::PopStyleVar();
}

void LevelCards::draw_card(App& app, Renderer& renderer, Card& card, vec2 picture_size) {
    const float line = ImGui::GetFontSize() + px(2);
    const float margin = px(8);
    const float caption = (card.help.empty() ? line : 2 * line) + margin;
    ImGui::PushID(&card);
    const bool pressed = colored_button("##card", theme::popup, picture_size + vec2{0, caption});
    ImGui::PopID();
    app.report.add_widget(card.file.empty() ? "template" : "sample", card.name);
    if (!ImGui::IsItemVisible()) {
        return;
    }

    // Drawn larger than it is shown, which smooths its edges.
    if (const ivec2 size{2.0F * picture_size}; size != card.picture_size) {
        paint_level(card.level, app.workspace.kinds(), renderer, card.picture.viewport(size));
        card.picture_size = size;
    }
    const ItemBox box;
    paint_picture(card.picture, box.low, box.low + picture_size, ImDrawFlags_RoundCornersTop);
    const vec2 left = box.low + vec2{margin, picture_size.y + (margin + line) / 2};
    paint_text(card.name, left, box.width() - 2 * margin, theme::text);
    paint_text(card.help, left + vec2{0, line}, box.width() - 2 * margin, theme::dim);
    if (ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRect(to_imgui(box.low), to_imgui(box.high),
                                            packed(theme::bright_accent), ImGui::GetStyle().FrameRounding, 0,
                                            px(2));
    }
    if (card.file.empty()) {
        tooltip(card.name, "", card.help);
    } else {
        tooltip(card.level.name, "", card.file.string());
    }

    if (pressed && card.file.empty()) {
        app.files.start_from(card.level);
    } else if (pressed) {
        app.files.open(card.file);
    }
}

}  // namespace fulcrum::editor
