#pragma once

#include <editor/ui/app.hpp>

// What the Runs and the Search panels have in common.
namespace fulcrum::editor {

/// A button for a command, with our own label. It is reported as `check/COMMAND`.
void check_button(App& app, const char* command_name, const char* label, bool is_main = false);

/// A box for a number, which gives it when the typing ends.
class NumberBox {
public:
    /// `format` is printf's, and must be our own.
    std::optional<double> draw(const char* id, double value, const char* format, float width);

private:
    double typed_ = 0;
};

}  // namespace fulcrum::editor
