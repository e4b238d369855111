#include <editor/core/place_tool.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/palette.hpp>
#include <editor/ui/picture.hpp>
#include <fulcrum/base/unicode.hpp>

#include <imgui_stdlib.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float tab_height = 22;
constexpr float button_height = 28;
constexpr float least_button_width = 112;
constexpr float picture_inset = 1;

float thumbnail_size() {
    return px(button_height) - 2 * px(picture_inset);
}

/// For a kind whose figure is only its name on a chip, which at this size would look like all the others.
void paint_badge(const std::string& kind, vec2 corner) {
    const std::map<std::string_view, std::pair<const char*, Color>> known{
        {"and", {"&", Color::hex(0x3d6fc4)}},
        {"or", {"≥1", Color::hex(0x2f8552)}},
        {"not", {"!", Color::hex(0xb5443f)}},
        {"threshold", {"≥", Color::hex(0xb0772a)}},
        {"remap", {icons::sliders, Color::hex(0x2b8a94)}},
        {"toggle", {icons::lightbulb, Color::hex(0x8656b8)}},
        {"counter", {"+1", Color::hex(0xb04f8a)}},
        {"delay", {icons::clock, Color::hex(0x5b6b8c)}}};
    const auto found = known.find(kind);
    const std::string symbol =
        found != known.end() ? found->second.first : kind.substr(0, character_at(kind, 0).size);
    const float size = thumbnail_size();
    ImGui::GetWindowDrawList()->AddRectFilled(
        to_imgui(corner), to_imgui(corner + size),
        packed(found != known.end() ? found->second.second : theme::hovered),
        ImGui::GetStyle().FrameRounding);
    push_bold_font();
    paint_text(symbol, corner + vec2{size - text_width(symbol), size} / 2.0F, size, theme::text);
    ImGui::PopFont();
}

Camera portrait_camera(const Aabb& box, Space space) {
    constexpr float margin = 1.25F;
    constexpr float distance_per_size = 1.1F;
    if (space == Space::two_d) {
        return Camera::side_on(vec2{box.centre()}, std::max(box.size().x, box.size().y) * margin);
    }
    return Camera::orbiting(box.centre(), radians(-30), radians(-25),
                            glm::length(box.size()) * distance_per_size);
}

std::string category_of(const KindTable& kind) {
    return kind.category.empty() ? "Other" : kind.category;
}

struct Category {
    std::string name;
    std::string kinds;  ///< Their names, for a tooltip.
};

std::vector<Category> categories_of(const Schema& schema) {
    std::vector<Category> categories;
    for (const auto& kind : schema.tables()) {
        const auto known = std::ranges::find(categories, category_of(*kind), &Category::name);
        if (known == categories.end()) {
            categories.push_back({category_of(*kind), kind->name});
        } else {
            known->kinds += ", " + kind->name;
        }
    }
    return categories;
}

}  // namespace

void Palette::draw(App& app, Renderer& renderer) {
    if (pictured_space_ != app.workspace.space() || pictured_scale_ != ui_scale()) {
        paint_pictures(app.workspace, renderer);
    }
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int columns = std::max(static_cast<int>(room / px(least_button_width)), 1);
    const float width = std::floor(room / static_cast<float>(columns)) - gap;

    ImGui::SetNextItemWidth(room - gap);
    const bool entered =
        ImGui::InputTextWithHint("##search", "Find a kind", &search_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    app.report.add_widget("search", "palette");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap / 2});
    if (search_.empty()) {
        draw_tabs(app);
        ImGui::Spacing();
        ImGui::Separator();
        ImGui::Spacing();
    }
    const std::vector<const KindTable*> kinds = shown_kinds(app.workspace.kinds());
    int count = 0;
    for (const KindTable* kind : kinds) {
        if (count++ % columns != 0) {
            ImGui::SameLine();
        }
        draw_kind(app, *kind, width);
    }
    ImGui::PopStyleVar();
    if (kinds.empty()) {
        wrapped_text("No kind has that in its name or its help.", theme::dim);
    } else if (entered && !search_.empty()) {
        app.use(std::make_unique<PlaceTool>(*kinds.front()));
        category_ = category_of(*kinds.front());
        search_.clear();
    }
}

std::vector<const KindTable*> Palette::shown_kinds(const Schema& schema) const {
    std::vector<const KindTable*> kinds;
    for (const auto& kind : schema.tables()) {
        const bool found =
            matches(kind->name, search_) || matches(kind->category, search_) || matches(kind->help, search_);
        if (search_.empty() ? category_of(*kind) == category_ : found) {
            kinds.push_back(kind.get());
        }
    }
    // The very name comes first, then names that have it in them.
    std::ranges::stable_sort(kinds, {}, [&](const KindTable* kind) {
        return std::pair{kind->name != search_, !matches(kind->name, search_)};
    });
    return kinds;
}

void Palette::draw_tabs(App& app) {
    const ImGuiStyle& style = ImGui::GetStyle();
    const float room = ImGui::GetContentRegionAvail().x;
    float used = 0;
    for (const Category& category : categories_of(app.workspace.kinds())) {
        if (category_.empty()) {
            category_ = category.name;
        }
        const float width = text_width(category.name) + 2 * style.FramePadding.x;
        if (used > 0 && used + width <= room) {
            ImGui::SameLine();
        } else {
            used = 0;
        }
        used += width + style.ItemSpacing.x;

        const bool open = category.name == category_;
        ImGui::PushID(category.name.c_str());
        if (colored_button("##tab", open ? theme::accent : theme::field, {width, px(tab_height)})) {
            category_ = category.name;
        }
        ImGui::PopID();
        app.report.add_widget("category", category.name);
        paint_text(category.name, ItemBox().left(style.FramePadding.x), width, theme::text);
        tooltip(category.name, "", category.kinds);
    }
}

void Palette::paint_pictures(const Workspace& workspace, Renderer& renderer) {
    const Space space = workspace.space();
    for (const auto& kind : workspace.kinds().tables()) {
        const Appearance look = appearance_of(std::make_shared<const Entity>(Entity{"sample", kind->name}),
                                              workspace.kinds(), space);
        const bool has_body = !look.body.solids.empty() || !look.body.labels.empty();
        if (!has_body && !look.guides.labels.empty() && look.guides.labels.front().text == kind->name) {
            continue;
        }
        // Drawn larger than it is shown, which smooths its edges.
        renderer.draw(has_body ? look.body : look.guides, {space, portrait_camera(look.extent, space)},
                      pictures_[kind.get()].viewport(ivec2{2 * static_cast<int>(thumbnail_size())}));
    }
    pictured_space_ = space;
    pictured_scale_ = ui_scale();
}

void Palette::draw_kind(App& app, const KindTable& kind, float width) {
    const auto* placing = app.tool_as<PlaceTool>();
    const bool chosen = placing != nullptr && &placing->kind() == &kind;
    ImGui::PushID(&kind);
    const bool pressed =
        colored_button("##kind", chosen ? theme::accent : theme::clear, {width, px(button_height)});
    ImGui::PopID();
    app.report.add_widget("palette", kind.name);

    const ItemBox box;
    const vec2 corner = box.low + px(picture_inset);
    if (const auto picture = pictures_.find(&kind); picture != pictures_.end()) {
        paint_picture(picture->second, corner, corner + thumbnail_size());
    } else {
        paint_badge(kind.name, corner);
    }
    const float text_start = px(button_height) + ImGui::GetStyle().ItemInnerSpacing.x;
    paint_text(kind.name, box.left(text_start), width - text_start, theme::text);
    tooltip(kind.name, "", kind.help);

    if (pressed) {
        app.use(std::make_unique<PlaceTool>(kind));
    }
}

}  // namespace fulcrum::editor
