#pragma once

#include <editor/ui/report.hpp>
#include <editor/ui/theme.hpp>

#include <functional>
#include <optional>
#include <vector>

// ImGui reads a label as a format string, or cuts it at "##". These take a user's text and show it as it is.

namespace fulcrum::editor {

void text(std::string_view words, Color color = theme::text);
void wrapped_text(std::string_view words, Color color = theme::text);
void bold_text(std::string_view words, Color color = theme::text);
/// A message as the editor shows it: without the marks that a terminal needs round names.
std::string plain_words(std::string message);

/// A group's title, with a rule after it.
void heading(std::string_view words);

float text_width(std::string_view words);
/// Paints text from `left`, centred on its height, and cut short with an ellipsis beyond `width`.
void paint_text(std::string_view words, vec2 left, float width, Color color);

/// The last widget's rectangle.
struct ItemBox {
    vec2 low = from_imgui(ImGui::GetItemRectMin());
    vec2 high = from_imgui(ImGui::GetItemRectMax());

    vec2 left(float inset = 0) const { return {low.x + inset, (low.y + high.y) / 2}; }
    float width() const { return high.x - low.x; }
};

/// For the last widget. `aside` is dimmed beside the title: a shortcut, or a unit.
void tooltip(std::string_view title, std::string_view aside = {}, std::string_view body = {});

/// The label must be our own.
bool colored_button(const char* label, Color color, vec2 size = vec2{0});
/// A small square button with no face until it is hovered.
bool icon_button(const char* icon);

struct ListRow {
    std::string_view words;
    std::string_view aside;  ///< Dimmed, at the right.
    const char* icon = nullptr;
    Color icon_color = theme::dim;
    bool selected = false;
    float indent = 0;
};

/// True when it is clicked.
bool list_row(int id, const ListRow& row);

/// Calls `draw` for only those of `count` rows, all one height, that can be seen.
void visible_rows(std::size_t count, const std::function<void(int)>& draw);

/// Whether `words` has `part` in it, whatever the case of its ASCII letters.
bool matches(std::string_view words, std::string_view part);

/// A button that drops down a list, with a search box when the list is long.
struct Chooser {
    std::string shown;
    /// Asked for only while the list is open.
    std::function<std::vector<std::string>()> options;
    const char* none = nullptr;  ///< The label of a first row that chooses "".
    bool takes_new_names = false;
    Color color = theme::text;
    /// Optional: the tooltip of an option.
    std::function<std::string(const std::string&)> help;
};

/// As wide as the next item. The button is reported under `name`.
std::optional<std::string> choose(const Chooser& chooser, std::string_view name, Report& report,
                                  std::string& search);

}  // namespace fulcrum::editor
