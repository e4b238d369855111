#include <editor/core/place_tool.hpp>
#include <editor/ui/palette.hpp>
#include <editor/ui/widgets.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float tab_height = 22;
constexpr float button_height = 28;
constexpr float least_button_width = 112;
constexpr float picture_inset = 1;
constexpr float picture_size = button_height - 2 * picture_inset;
/// Drawn larger than it is shown, which smooths its edges.
constexpr int picture_pixels = 2 * static_cast<int>(picture_size);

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
    if (pictured_space_ != app.workspace.space()) {
        paint_pictures(app.workspace, renderer);
    }
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const int columns = std::max(static_cast<int>(room / least_button_width), 1);
    const float width = std::floor(room / static_cast<float>(columns)) - gap;

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap / 2});
    draw_tabs(app);
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
    int count = 0;
    for (const auto& kind : app.workspace.kinds().tables()) {
        if (category_of(*kind) != category_) {
            continue;
        }
        if (count++ % columns != 0) {
            ImGui::SameLine();
        }
        draw_kind(app, *kind, width);
    }
    ImGui::PopStyleVar();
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
        if (colored_button("##tab", open ? theme::accent : theme::field, {width, tab_height})) {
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
        renderer.draw(has_body ? look.body : look.guides, {space, portrait_camera(look.extent, space)},
                      pictures_[kind.get()].viewport(ivec2{picture_pixels}));
    }
    pictured_space_ = space;
}

void Palette::draw_kind(App& app, const KindTable& kind, float width) {
    const auto* placing = app.tool_as<PlaceTool>();
    const bool chosen = placing != nullptr && &placing->kind() == &kind;
    ImGui::PushID(&kind);
    const bool pressed =
        colored_button("##kind", chosen ? theme::accent : theme::clear, {width, button_height});
    ImGui::PopID();
    app.report.add_widget("palette", kind.name);

    const ItemBox box;
    const vec2 corner = box.low + picture_inset;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui's back end takes OpenGL's name for a texture this way.
    auto* texture = reinterpret_cast<ImTextureID>(static_cast<std::uintptr_t>(pictures_[&kind].texture()));
    ImGui::GetWindowDrawList()->AddImageRounded(texture, to_imgui(corner), to_imgui(corner + picture_size),
                                                {0, 1}, {1, 0}, packed(Color{}),
                                                ImGui::GetStyle().FrameRounding);
    const float text_start = button_height + ImGui::GetStyle().ItemInnerSpacing.x;
    paint_text(kind.name, box.left(text_start), width - text_start, theme::text);
    tooltip(kind.name, "", kind.help);

    if (pressed) {
        app.use(std::make_unique<PlaceTool>(kind));
    }
}

}  // namespace fulcrum::editor
