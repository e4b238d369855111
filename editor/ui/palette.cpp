#include <editor/core/members.hpp>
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
    // Seen whole, a rope would be a hair, so only its middle is shown.
    constexpr float most_height_per_width = 8;
    constexpr float close_up_height = 0.5F;
    vec3 size = box.size();
    const float width = space == Space::two_d ? size.x : std::max(size.x, size.z);
    if (size.y > most_height_per_width * width) {
        size.y = std::min(size.y, close_up_height);
    }
    if (space == Space::two_d) {
        return Camera::side_on(vec2{box.centre()}, std::max(size.x, size.y) * margin);
    }
    return Camera::orbiting(box.centre(), radians(-30), radians(-25), glm::length(size) * distance_per_size);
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
    keep_fresh(app.document().level());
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
    const std::vector<Item> items = shown_items(app.workspace.kinds());
    int count = 0;
    for (const Item& item : items) {
        if (count++ % columns != 0) {
            ImGui::SameLine();
        }
        draw_item(app, renderer, item, width);
    }
    ImGui::PopStyleVar();
    if (items.empty()) {
        wrapped_text("No kind has that in its name or its help.", theme::dim);
    } else if (entered && !search_.empty()) {
        choose(app, items.front());
    }
}

void Palette::choose(App& app, const Item& item) {
    app.use(std::make_unique<PlaceTool>(*item.kind, item.sample.fields));
    // A search hides the tabs, so it ends once it has found something.
    category_ = category_of(*item.kind);
    search_.clear();
}

void Palette::keep_fresh(const Level& level) {
    if (space_ != level.space || scale_ != ui_scale() || assets_ != level.assets) {
        space_ = level.space;
        scale_ = ui_scale();
        assets_ = level.assets;
        pictures_.clear();
        next_look_for_prefabs_ = 0;
    }
    if (ImGui::GetTime() >= next_look_for_prefabs_) {
        prefabs_ = prefabs_of(level);
        next_look_for_prefabs_ = ImGui::GetTime() + 1;
    }
}

std::vector<Palette::Item> Palette::shown_items(const Schema& schema) const {
    std::vector<Item> items;
    const auto offer = [&](const KindTable& kind, const Entity& sample) {
        const bool found =
            matches(sample.name, search_) || matches(kind.category, search_) || matches(kind.help, search_);
        if (search_.empty() ? category_of(kind) == category_ : found) {
            items.push_back({&kind, sample});
        }
    };
    for (const auto& kind : schema.tables()) {
        if (kind->name != prefab_kind || prefabs_.empty()) {
            offer(*kind, {kind->name, kind->name});
            continue;
        }
        for (const Entity& prefab : prefabs_) {
            want_glyphs(prefab.name);
            offer(*kind, prefab);
        }
    }
    // The very name comes first, then names that have it in them.
    std::ranges::stable_sort(items, {}, [&](const Item& item) {
        return std::pair{item.sample.name != search_, !matches(item.sample.name, search_)};
    });
    return items;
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

const Canvas* Palette::picture_of(const Item& item, const Workspace& workspace, Renderer& renderer) {
    const auto [entry, is_new] = pictures_.try_emplace({item.kind, item.sample.name});
    std::optional<Canvas>& picture = entry->second;
    if (is_new) {
        Entity sample = item.sample;
        sample.name = "sample";
        const Appearance look = appearance_of(std::make_shared<const Entity>(std::move(sample)),
                                              workspace.kinds(), workspace.document.level().setting());
        const bool has_body = !look.body().solids.empty() || !look.body().labels.empty() ||
                              !look.body().skins.empty() || !look.body().sprites.empty();
        if (has_body || look.guides().labels.empty() ||
            look.guides().labels.front().text != item.kind->name) {
            // Drawn larger than it is shown, which smooths its edges.
            renderer.draw(has_body ? look.body() : look.guides(),
                          {space_, portrait_camera(look.extent, space_)},
                          picture.emplace().viewport(ivec2{2 * static_cast<int>(thumbnail_size())}));
        }
    }
    return picture ? &*picture : nullptr;
}

void Palette::draw_item(App& app, Renderer& renderer, const Item& item, float width) {
    const std::string& name = item.sample.name;
    const auto* placing = app.tool_as<PlaceTool>();
    const bool chosen =
        placing != nullptr && &placing->kind() == item.kind &&
        std::ranges::equal(placing->fields(), item.sample.fields, {}, &Field::value, &Field::value);
    ImGui::PushID(item.kind);
    ImGui::PushID(name.c_str());
    const bool pressed =
        colored_button("##kind", chosen ? theme::accent : theme::clear, {width, px(button_height)});
    ImGui::PopID();
    ImGui::PopID();
    app.report.add_widget("palette", name);

    const ItemBox box;
    const vec2 corner = box.low + px(picture_inset);
    if (const Canvas* picture = picture_of(item, app.workspace, renderer)) {
        paint_picture(*picture, corner, corner + thumbnail_size());
    } else {
        paint_badge(name, corner);
    }
    const float text_start = px(button_height) + ImGui::GetStyle().ItemInnerSpacing.x;
    paint_text(name, box.left(text_start), width - text_start, theme::text);
    tooltip(name, "", item.kind->help);

    if (pressed) {
        choose(app, item);
    }
}

}  // namespace fulcrum::editor
