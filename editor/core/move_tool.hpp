#pragma once

#include <editor/core/select_tool.hpp>

namespace fulcrum::editor {

/// One of the arrows that stand on the selection. It is the same length on screen at any zoom.
struct AxisArrow {
    int axis = 0;
    vec3 base{0};
    vec3 tip{0};
};

/// Two in 2D and three in 3D, or none if nothing is selected.
std::vector<AxisArrow> axis_arrows(const Workspace& workspace);

/// Drags the selection by an entity, over the level's plane in 2D and the ground in 3D, or by an arrow. It is
/// the distance that snaps, so what rested on the grid still does. Anywhere else it selects.
class MoveTool final : public Tool {
public:
    void press(Workspace& workspace, const Pointer& pointer) override;
    void move(Workspace& workspace, const Pointer& pointer) override;
    void release(Workspace& workspace) override;
    void cancel(Workspace& workspace) override;

    bool is_busy() const override { return drag_ || select_.is_busy(); }
    void sketch(const Workspace& workspace, Sketch& sketch) const override;
    std::string hint() const override;

private:
    struct Drag {
        vec2 pressed_at{0};
        vec3 held{0};             ///< The point that was taken hold of.
        std::optional<int> axis;  ///< If it is held by an arrow.
        std::string entity;       ///< If it is held by an entity.
        bool started = false;
        vec3 offset{0};
    };

    SelectTool select_;
    std::optional<Drag> drag_;
    std::optional<int> hovered_axis_;
};

}  // namespace fulcrum::editor
