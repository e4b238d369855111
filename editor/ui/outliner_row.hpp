#pragma once

#include <editor/core/outline.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/widgets.hpp>

namespace fulcrum::editor {

/// The looks of one row of the outliner, over the last widget, and which part of it the mouse is on.
class OutlinerRow {
public:
    enum class Part { name, fold, eye, lock };

    OutlinerRow(const Outline::Row& row, const StageItem& item);

    Part part_under_mouse() const;
    void paint(App& app, bool with_name) const;

    vec2 name_corner() const;
    float name_width() const;

    /// How far in from the left a row of this depth starts.
    static float indent(int depth);

private:
    float start_of(Part part) const;
    void paint_glyph(Report& report, Part part, const char* glyph, Color color) const;
    void explain(const Workspace& workspace) const;

    const Outline::Row& row_;
    const StageItem& item_;
    ItemBox box_;
};

}  // namespace fulcrum::editor
