#pragma once

#include <editor/ui/field_editor.hpp>
#include <editor/ui/theme.hpp>

namespace fulcrum::editor {

/// The name at the left of a line that has no reset button. It leaves the cursor on the same line.
void plain_label(std::string_view name, Color color = theme::text);

/// A field's name, unit, help, reset button, widgets and mistake. Gives what the user did, in a frame in
/// which they do something.
std::optional<RowEdit> draw_field_line(const FieldContext& context, const FieldRow& row);

struct Fold {
    std::string_view title;
    std::string_view aside;  ///< Dimmed, at the right.
    bool open = true;
    Color color = theme::dim;
    float room = 0;  ///< Left free at the right, for a button.
};

/// A title with a caret. True when it is clicked.
bool fold_line(const Fold& fold);

}  // namespace fulcrum::editor
