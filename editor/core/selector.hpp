#pragma once

#include <editor/core/picking.hpp>
#include <editor/core/tool.hpp>

namespace fulcrum::editor {

/// Selects for a tool: by a click, by a click again on the same spot for what lies behind, and by a box round
/// the entities' centres.
class Selector {
public:
    /// What a press here is on: the selected entity that clicks on this spot have led to, or else the first.
    std::optional<Pick> target(const Workspace& workspace, const Pointer& pointer) const;

    void hover(const Workspace& workspace, const Pointer& pointer);
    void click(Workspace& workspace, const Pointer& pointer);

    /// Selects what is in the box between the press and here.
    void stretch_box(Workspace& workspace, const Pointer& press, vec2 corner);
    void end_box() { box_.reset(); }

    /// Puts back what a box had replaced, and forgets what was hovered.
    void cancel(Workspace& workspace);
    void sketch(const Workspace& workspace, Sketch& sketch) const;

private:
    struct Frame {
        vec2 from{0};
        vec2 to{0};
        Selection before;
    };

    /// The last click, until the selection or the view changes.
    struct Click {
        vec2 pixel{0};
        Pose eye;
        std::string chosen;
    };

    bool repeats_click(const Workspace& workspace, const Pointer& pointer) const;

    std::optional<Frame> box_;
    std::optional<Click> last_click_;
    std::string hovered_;
};

}  // namespace fulcrum::editor
