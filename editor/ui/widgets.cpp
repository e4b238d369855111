#include <editor/ui/icons.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/base/text.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>

namespace fulcrum::editor {
namespace {

constexpr float tooltip_width = 320;
constexpr float icon_column = 22;
constexpr std::size_t longest_plain_list = 12;

std::optional<std::string> option_rows(const Chooser& chooser, const std::vector<std::string>& options,
                                       Report& report) {
    std::optional<std::string> chosen;
    if (chooser.none != nullptr && list_row(-1, {chooser.none})) {
        chosen = "";
    }
    visible_rows(options.size(), [&](int row) {
        if (list_row(row, {.words = options[row], .selected = options[row] == chooser.shown})) {
            chosen = options[row];
        }
        report.add_widget("option", options[row]);
        if (chooser.help && wants_tooltip()) {
            tooltip(options[row], "", chooser.help(options[row]));
        }
    });
    if (options.empty() && !chooser.takes_new_names) {
        text("Nothing to choose", theme::dim);
    }
    return chosen;
}

std::optional<std::string> chooser_list(const Chooser& chooser, Report& report, std::string& search) {
    std::vector<std::string> options = chooser.options();
    bool entered = false;
    if (chooser.takes_new_names || options.size() > longest_plain_list) {
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(-1);
        entered =
            ImGui::InputTextWithHint("##search", chooser.takes_new_names ? "Search, or a new name" : "Search",
                                     &search, ImGuiInputTextFlags_EnterReturnsTrue);
        std::erase_if(options, [&](const std::string& option) { return !matches(option, search); });
    }
    if (entered && !search.empty() && (chooser.takes_new_names || !options.empty())) {
        return chooser.takes_new_names ? search : options.front();
    }
    return option_rows(chooser, options, report);
}

}  // namespace

void text(std::string_view words, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(color));
    // An empty view may hold a null pointer.
    words = words.empty() ? "" : words;
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
}

void wrapped_text(std::string_view words, Color color) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void bold_text(std::string_view words, Color color) {
    push_bold_font();
    text(words, color);
    ImGui::PopFont();
}

std::string plain_words(std::string message) {
    std::erase(message, '`');
    want_glyphs(message);
    return message;
}

void heading(std::string_view words) {
    std::string title(words);
    if (!title.empty()) {
        title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
    }
    const float width = ImGui::GetContentRegionAvail().x;
    text(title, theme::dim);
    const ItemBox box;
    ImGui::GetWindowDrawList()->AddLine(to_imgui(box.left(box.width() + ImGui::GetStyle().ItemSpacing.x)),
                                        to_imgui(box.left(width)), packed(theme::field));
}

float text_width(std::string_view words) {
    return words.empty() ? 0 : ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

void paint_text(std::string_view words, vec2 left, float width, Color color) {
    std::string shown(words);
    std::ranges::replace(shown, '\n', ' ');
    if (text_width(shown) > width) {
        const std::string_view ellipsis = "…";
        const char* rest = nullptr;
        ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), std::max(width - text_width(ellipsis), 1.0F), 0,
                                        shown.c_str(), nullptr, &rest);
        shown.resize(rest - shown.c_str());
        shown += ellipsis;
    }
    const vec2 corner = glm::floor(left - vec2{0, ImGui::GetFontSize() / 2});
    ImGui::GetWindowDrawList()->AddText(to_imgui(corner), packed(color), shown.c_str());
}

void tooltip(std::string_view title, std::string_view aside, std::string_view body) {
    if (!wants_tooltip()) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(tooltip_width));
    bold_text(title);
    if (!aside.empty()) {
        ImGui::SameLine();
        text(aside, theme::bright_accent);
    }
    if (!body.empty()) {
        text(body, theme::text.shaded(0.85F));
    }
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

bool colored_button(const char* label, Color color, vec2 size) {
    constexpr float hover_lift = 1.2F;
    ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(color));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          to_imgui(color.a > 0 ? color.shaded(hover_lift) : theme::hovered));
    const bool pressed = ImGui::Button(label, to_imgui(size));
    ImGui::PopStyleColor(2);
    return pressed;
}

bool icon_button(const char* icon) {
    const vec2 size{px(icon_column), ImGui::GetFrameHeight()};
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(theme::dim));
    const bool pressed = colored_button(icon, theme::clear, size);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
    return pressed;
}

bool list_row(int id, const ListRow& row) {
    ImGui::PushID(id);
    ImGui::PushStyleColor(ImGuiCol_HeaderHovered, to_imgui(row.selected ? theme::accent : theme::hovered));
    const bool clicked = ImGui::Selectable("##row", row.selected, ImGuiSelectableFlags_DontClosePopups);
    ImGui::PopStyleColor();
    ImGui::PopID();

    const ItemBox box;
    const float margin = ImGui::GetStyle().FramePadding.x;
    float start = margin + row.indent;
    if (row.icon != nullptr) {
        paint_text(row.icon, box.left(start), px(icon_column), row.icon_color);
        start += px(icon_column);
    }
    const float aside_width = std::min(text_width(row.aside), box.width() / 2);
    const float aside_start = box.width() - margin - aside_width;
    paint_text(row.words, box.left(start), aside_start - start - margin / 2, theme::text);
    paint_text(row.aside, box.left(aside_start), aside_width, row.selected ? theme::text : theme::dim);
    return clicked;
}

void visible_rows(std::size_t count, const std::function<void(int)>& draw) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            draw(row);
        }
    }
}

bool matches(std::string_view words, std::string_view part) {
    return part.empty() || lower_case(words).find(lower_case(part)) != std::string::npos;
}

std::optional<std::string> choose(const Chooser& chooser, std::string_view name, Report& report,
                                  std::string& search) {
    const float least_list_width = px(190);
    const float tallest_list = px(340);
    const float width = ImGui::CalcItemWidth();
    if (ImGui::Button("##chooser", {width, 0})) {
        search.clear();
        ImGui::OpenPopup("list");
    }
    report.add_widget("choose", name);
    const ItemBox box;
    const float margin = ImGui::GetStyle().FramePadding.x;
    paint_text(chooser.shown, box.left(margin), width - margin - px(icon_column), chooser.color);
    paint_text(icons::caret, box.left(width - px(icon_column) + margin / 2), px(icon_column), theme::dim);

    // The list hangs from the button's right end, or stands on it where there is more room above.
    const float screen_height = ImGui::GetIO().DisplaySize.y;
    const bool below = screen_height - box.high.y >= std::min(tallest_list, box.low.y);
    const float list_width = std::max(width, least_list_width);
    ImGui::SetNextWindowPos({box.high.x, below ? box.high.y : box.low.y}, ImGuiCond_Always,
                            {1, below ? 0.0F : 1.0F});
    ImGui::SetNextWindowSizeConstraints({list_width, 0}, {list_width, tallest_list});
    std::optional<std::string> chosen;
    if (ImGui::BeginPopup("list")) {
        chosen = chooser_list(chooser, report, search);
        if (chosen) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    return chosen;
}

}  // namespace fulcrum::editor
